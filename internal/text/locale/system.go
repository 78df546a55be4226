package locale

import (
	"cmp"
	"os"
	"strings"
)

// System names the locales that the player asks for, the best first.
func System() []string {
	current := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	preferred := strings.FieldsFunc(os.Getenv("LANGUAGE"), func(r rune) bool { return r == ':' })
	// As in gettext, LANGUAGE counts only once there is a locale other than C.
	name, _, _ := strings.Cut(current, ".")
	switch name {
	case "C", "POSIX":
		return nil
	case "":
		platform := platformLocales()
		if len(platform) == 0 {
			return nil
		}
		return append(preferred, platform...)
	}
	return append(preferred, current)
}
