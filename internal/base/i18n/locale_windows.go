package i18n

import "golang.org/x/sys/windows"

// Windows keeps the language in the user's profile, not in the environment.
func systemLocale() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}
