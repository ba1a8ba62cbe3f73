package cache

import "os"

// hold has nothing to do: Windows does not let an open file be removed.
func hold(*os.File) {}

func isAbandoned(path string) bool { return os.Remove(path) == nil }

// isOurs is always true, since on Windows each user has a temporary folder of their own.
func isOurs(os.FileInfo) bool { return true }
