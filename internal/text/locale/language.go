package locale

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/language"
)

//go:embed po/*.po
var files embed.FS

// Language is the name of a .po file, such as de or pt_BR.
type Language string

// These two languages have no file.
const (
	Auto    Language = "" // whichever the system asks for
	English Language = "en"
)

// Languages lists the languages that the game speaks, English first.
func Languages() []Language {
	languages := []Language{English}
	paths, _ := fs.Glob(files, "po/*.po") // Only a malformed pattern fails.
	for _, file := range paths {
		languages = append(languages, Language(strings.TrimSuffix(path.Base(file), ".po")))
	}
	return languages
}

// Parse reads a setting or a flag: auto, or a name such as de, pt-br or de_AT.UTF-8.
func Parse(text string) (Language, error) {
	if strings.EqualFold(strings.TrimSpace(text), Auto.String()) {
		return Auto, nil
	}
	if match, found := nearest(text, Languages()); found {
		return match, nil
	}
	choices := Auto.String()
	for _, choice := range Languages() {
		choices += ", " + choice.String()
	}
	return Auto, fmt.Errorf("unknown language %q: choose from %s", text, choices)
}

// String is the form that Parse reads.
func (l Language) String() string { return cmp.Or(string(l), "auto") }

// Name is what a language calls itself. Only its file's header is parsed.
func (l Language) Name() string {
	file, err := files.ReadFile(l.path())
	if err != nil {
		return "English"
	}
	header := splitEntries(string(file))[0]
	return parseCatalogue(header).po.Headers.Get("X-Language-Name")
}

// Load reads a language's texts.
func (l Language) Load() (Catalogue, error) {
	if l == English {
		return Catalogue{}, nil
	}
	file, err := files.ReadFile(l.path())
	if err != nil {
		return Catalogue{}, err
	}
	return parseCatalogue(string(file)), nil
}

func (l Language) path() string { return "po/" + string(l) + ".po" }

// Resolve gives the language to show: this one, or for Auto the first that the
// system asks for. It skips a language that there is no font for.
func (l Language) Resolve(system []string, canDraw func(string) bool) Language {
	for _, name := range append([]string{string(l)}, system...) {
		match, found := nearest(name, Languages())
		if found && canDraw(match.Name()) {
			return match
		}
	}
	return English
}

// nearest finds the available language that best fits a locale's name, such as de_AT.UTF-8.
func nearest(name string, available []Language) (Language, bool) {
	wanted := tagOf(name)
	wantedBase, _, _ := wanted.Raw()

	// Only the same language may match. The matcher would also offer Spanish for Galician.
	var candidates []Language
	var tags []language.Tag
	for _, candidate := range available {
		tag := language.Make(string(candidate))
		if base, _, _ := tag.Raw(); base == wantedBase {
			candidates = append(candidates, candidate)
			tags = append(tags, tag)
		}
	}
	_, index, confidence := language.NewMatcher(tags).Match(wanted)
	if confidence <= language.Low { // Another script, such as Traditional Chinese, has low confidence.
		return Auto, false
	}
	return candidates[index], true
}
