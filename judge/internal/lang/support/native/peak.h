/* Linked into a program that has only a few MB. The kernel's figure for so small a program is that of
   the process that started it, and samples may miss its peak. So it looks at its own, as it ends. */
#ifdef __linux__
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

__attribute__((destructor)) static void checkPeak(void) {
  static const char message[] = "its peak memory is past the limit\n";
  char status[4096] = "";
  const char *limitMB = getenv("JUDGE_MEMORY_MB");
  if (!limitMB || read(open("/proc/self/status", O_RDONLY), status, sizeof status - 1) < 0) return;
  const char *peakKB = strstr(status, "VmHWM:");
  if (peakKB && atof(peakKB + strlen("VmHWM:")) > 1024 * atof(limitMB)) {
    write(2, message, sizeof message - 1);
    _exit(2);
  }
}
#endif
