package locale

import "golang.org/x/sys/windows"

func platformLocales() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return names
}
