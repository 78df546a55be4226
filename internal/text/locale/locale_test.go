package locale

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const polish = `# A comment.
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

#, fuzzy
#~ msgid "Retired"
#~ msgstr "Stary"

msgid "Play"
msgstr "Graj"

msgctxt "replay"
msgid "Play"
msgstr ""
"Od"
"twórz"

#, fuzzy, c-format
msgid "Quit"
msgstr "Cicho"

msgid "Empty"
msgstr ""

msgid "%s has %02d%%"
msgstr "%2$02d%% ma \"%1$s\""

msgid "%d apple for %s"
msgid_plural "%d apples for %s"
msgstr[0] "%d jabłko dla %s"
msgstr[1] "%d jabłka dla %s"
msgstr[2] "%2$s: %1$d jabłek"

#, c-format, fuzzy
msgid "%d guess"
msgid_plural "%d guesses"
msgstr[0] "%d gość"
msgstr[1] "%d goście"
msgstr[2] "%d gości"
`

func TestTranslating(t *testing.T) {
	for _, file := range []string{polish, "\ufeff" + strings.ReplaceAll(polish, "\n", "\r\n")} {
		pl := parseCatalogue(file)
		var en Catalogue
		apples := func(c Catalogue, n int) string { return c.N("%d apple for %s", "%d apples for %s", n, "Ola") }
		for _, test := range [][2]string{
			{pl.T("Play"), "Graj"},
			{pl.C("replay", "Play"), "Odtwórz"},
			{pl.T("Quit"), "Quit"},
			{pl.T("Empty"), "Empty"},
			{pl.T("Retired"), "Retired"},
			{pl.T(""), ""},
			{pl.F("%s has %02d%%", "Ola", 5), `05% ma "Ola"`},
			{apples(pl, 1), "1 jabłko dla Ola"},
			{apples(pl, 22), "22 jabłka dla Ola"},
			{apples(pl, 12), "Ola: 12 jabłek"},
			{apples(pl, 0), "Ola: 0 jabłek"},
			{pl.N("%d guess", "%d guesses", 1), "1 guess"},
			{pl.N("%d guess", "%d guesses", 5), "5 guesses"},
			{pl.C("replay", ""), ""},
			{pl.T("100%"), "100%"},
			{apples(en, 1), "1 apple for Ola"},
			{apples(en, 0), "0 apples for Ola"},
			{en.F("%s has %02d%%", "Ola", 5), "Ola has 05%"},
		} {
			if test[0] != test[1] {
				t.Errorf("got %q, want %q", test[0], test[1])
			}
		}
	}
}

func TestPluralRulesOfTheShippedLanguages(t *testing.T) {
	counts := []int{0, 1, 2, 5, 11, 21, 104}
	const entry = `
msgid "%d one"
msgid_plural "%d many"
msgstr[0] "%d a"
msgstr[1] "%d b"
msgstr[2] "%d c"
`
	for language, forms := range map[Language]string{
		"ja": "aaaaaaa", "de": "babbbbb", "fr": "aabbbbb", "ru": "cabccab", "uk": "cabccab", "pl": "cabcccb",
	} {
		catalogue := parseCatalogue(splitEntries(readFile(t, language.path()))[0] + "\n" + entry)
		for i, count := range counts {
			want := fmt.Sprintf("%d %c", count, forms[i])
			if got := catalogue.N("%d one", "%d many", count); got != want {
				t.Errorf("%s: got %s, want %s", language, got, want)
			}
		}
	}
}

func TestNearestLanguage(t *testing.T) {
	available := []Language{English, "de", "de_CH", "pt_BR", "zh_CN"}
	for name, want := range map[string]Language{
		"de_AT.UTF-8": "de", "de_DE@euro": "de", "DE-ch": "de_CH", "en_GB": English,
		"pt_PT": "pt_BR", "pt": "pt_BR",
		"zh": "zh_CN", "zh_SG": "zh_CN", "zh-Hans-HK": "zh_CN", "zh_TW": Auto, "zh_HK": Auto, "zh-Hant": Auto,
		"d": Auto, "": Auto, "nl_NL": Auto, "gsw": Auto, "hi_IN": Auto, "C": Auto, "de_XYZZY_1": "de",
	} {
		if got, _ := nearest(name, available); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestTheEnvironmentIsReadAsGettextDoes(t *testing.T) {
	for _, test := range []struct{ language, all, messages, lang, want string }{
		{"", "", "", "de_DE", "de_DE"},
		{"", "", "fr_FR", "de_DE", "fr_FR"},
		{"", "it_IT", "fr_FR", "de_DE", "it_IT"},
		{"uk::pl", "", "", "de_DE", "uk pl de_DE"},
		{"uk", "C", "", "de_DE", ""},
		{"uk", "", "", "C.UTF-8", ""},
	} {
		t.Setenv("LANGUAGE", test.language)
		t.Setenv("LC_ALL", test.all)
		t.Setenv("LC_MESSAGES", test.messages)
		t.Setenv("LANG", test.lang)
		if got := System(); !slices.Equal(got, strings.Fields(test.want)) {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestResolve(t *testing.T) {
	anything := func(string) bool { return true }
	notGerman := func(name string) bool { return name != "Deutsch" }
	for i, test := range [][2]Language{
		{Auto.Resolve([]string{"xx", "de_AT"}, anything), "de"},
		{Auto.Resolve([]string{"en_GB", "de"}, anything), English},
		{Auto.Resolve(nil, anything), English},
		{English.Resolve([]string{"de"}, anything), English},
		{Language("de").Resolve(nil, notGerman), English},
	} {
		if test[0] != test[1] {
			t.Errorf("case %d: got %s, want %s", i, test[0], test[1])
		}
	}
}

func TestParse(t *testing.T) {
	for _, language := range append(Languages(), Auto) {
		if got, err := Parse(strings.ToUpper(language.String())); got != language || err != nil {
			t.Errorf("%s: got %s, %v", language, got, err)
		}
	}
	if _, err := Parse("Klingon"); err == nil || !strings.Contains(err.Error(), `"Klingon": choose from auto, en, de`) {
		t.Errorf("got %v", err)
	}
}
