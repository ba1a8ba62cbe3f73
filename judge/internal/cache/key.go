package cache

import (
	"crypto/sha256"
	"fmt"
	"io"

	"bojlocal/judge/internal/harness/text"
)

// Key makes the name of an entry from all that its content depends on.
func Key(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprint(hash, len(part), ":", part)
	}
	return fmt.Sprintf("%.16x", hash.Sum(nil))
}

// Digest returns a short hash of a text of any size, for use in a Key. A text that cannot be read gets a
// digest too; the error shows when the text itself is used.
func Digest(content text.Content) string {
	hash := sha256.New()
	r := content.Open()
	defer r.Close()
	_, err := io.Copy(hash, r)
	return Key(string(hash.Sum(nil)), fmt.Sprint(err))
}
