package locale

import (
	"os/exec"
	"strings"
)

func platformLocales() []string {
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output() // none means English
	return strings.FieldsFunc(string(list), func(r rune) bool { return strings.ContainsRune("(\", \n)", r) })
}
