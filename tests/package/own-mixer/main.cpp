// Says whether SDL2_mixer can play Ogg.
#define SDL_MAIN_HANDLED
#include <SDL_mixer.h>

#include <cstdio>

int main() { std::puts((Mix_Init(MIX_INIT_OGG) & MIX_INIT_OGG) != 0 ? "Ogg: yes" : "Ogg: no"); }
