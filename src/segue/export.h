/* SEGUE_API marks what a shared library exports. Only the build of that library gives it a value. */
#ifndef SEGUE_API
#define SEGUE_API
#endif
