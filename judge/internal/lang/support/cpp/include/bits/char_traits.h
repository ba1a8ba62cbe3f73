// With the site's gcc, any header that has strings or streams also declares uint64_t, and uint.
#pragma once
#include_next <bits/char_traits.h>
#include <cstdint>
#ifdef _WIN32
typedef unsigned int uint;
typedef unsigned short ushort;
#endif
