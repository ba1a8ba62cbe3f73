package cache

import "os"

// hold has nothing to do: Windows does not let an open file be removed.
func hold(*os.File) {}

func isAbandoned(path string) bool { return os.Remove(path) == nil }

// isOurs holds for all in the temporary folder, since each user has their own.
func isOurs(os.FileInfo) bool { return true }
