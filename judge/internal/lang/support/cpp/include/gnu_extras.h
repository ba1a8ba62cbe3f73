// Gives libc++ two functions that the site's library has. libc++ has a __gcd of its own, which refuses signed numbers.
#pragma once
#include <algorithm>
#include <numeric>
#ifdef _LIBCPP_VERSION
namespace std {
template <class Number> constexpr Number __gnu_gcd(Number a, Number b) { return b == 0 ? a : __gnu_gcd<Number>(b, a % b); }
template <class Number> constexpr Number __lg(Number n) { return 63 - __builtin_clzll(n); }
}
#define __gcd __gnu_gcd
#endif
