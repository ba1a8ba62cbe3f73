// Stands in for testlib in the two ways that matter on Windows: it brings in windows.h,
// and it wants CRLF at the end of a line unless FOR_LINUX is defined.
#include <cstdio>
#include <cstdlib>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
static int binaryInput = _setmode(0, O_BINARY);
#endif

static void need(bool holds) {
    if (!holds) exit(3);
}

static int readInt(int low, int high, char end) {
    long long n;
    need(scanf("%lld", &n) == 1);
    if (n < low || n > high) printf("violates the range [%d, %d]\n", low, high);
    need(low <= n && n <= high);
#if defined(_WIN32) && !defined(FOR_LINUX)
    if (end == '\n') need(getchar() == '\r');
#endif
    need(getchar() == end);
    return n;
}
