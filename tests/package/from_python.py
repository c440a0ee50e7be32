"""from_python.py LIBRARY BANK writes a second of the menu's music to standard output, as interleaved floats."""
import ctypes
import sys


class Options(ctypes.Structure):
    _fields_ = [
        ("seed", ctypes.c_uint64),
        ("has_seed", ctypes.c_int),
        *((name, ctypes.c_char_p) for name in ("bank", "game", "settings_file")),
        *((name, ctypes.c_void_p) for name in ("settings", "read", "on_event", "on_problem", "user")),
        ("track_cache_bytes", ctypes.c_size_t),
        ("no_hot_reload", ctypes.c_int),
        ("no_worklet", ctypes.c_int),
    ]


segue = ctypes.CDLL(sys.argv[1])
segue.segue_open_offline.restype = ctypes.c_void_p
audio = ctypes.c_void_p(segue.segue_open_offline(ctypes.byref(Options(bank=sys.argv[2].encode())), 48000))
segue.segue_on_screen_changed(audio, b"menu", None, ctypes.c_size_t(0))

samples = (ctypes.c_float * (2 * 48000))()
segue.segue_render(audio, samples, ctypes.c_size_t(48000))
segue.segue_update(audio)
segue.segue_close(audio)
sys.stdout.buffer.write(samples)
