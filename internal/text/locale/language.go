package locale

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed po/*.po
var files embed.FS

// Language is the name of a .po file, such as de or pt_BR.
type Language string

// The two that have no file.
const (
	Auto    Language = "" // whichever the system asks for
	English Language = "en"
)

// Languages lists those that the game speaks, English first.
func Languages() []Language {
	languages := []Language{English}
	paths, _ := fs.Glob(files, "po/*.po") // the pattern is sound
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
	if language, found := nearest(text, Languages()); found {
		return language, nil
	}
	choices := Auto.String()
	for _, language := range Languages() {
		choices += ", " + language.String()
	}
	return Auto, fmt.Errorf("unknown language %q: choose from %s", text, choices)
}

// String is the form that Parse reads.
func (l Language) String() string { return cmp.Or(string(l), "auto") }

// Name is what a language calls itself. Only its file's header is read.
func (l Language) Name() string {
	file, err := files.Open(l.path())
	if err != nil {
		return "English"
	}
	for header, err := range entries(file) {
		if err == nil {
			return header.field("X-Language-Name")
		}
	}
	return ""
}

// Load reads a language's texts.
func (l Language) Load() (Catalogue, error) {
	if l == English {
		return Catalogue{}, nil
	}
	file, err := files.Open(l.path())
	if err != nil {
		return Catalogue{}, err
	}
	catalogue, err := readCatalogue(file)
	if err != nil {
		return Catalogue{}, fmt.Errorf("%s: %w", l.path(), err)
	}
	return catalogue, nil
}

func (l Language) path() string { return "po/" + string(l) + ".po" }

// Resolve gives the language to show: this one, or for Auto the first that the
// system asks for. One that there is no font for is passed over.
func (l Language) Resolve(system []string, canDraw func(string) bool) Language {
	for _, name := range append([]string{string(l)}, system...) {
		if language, found := nearest(name, Languages()); found && canDraw(language.Name()) {
			return language
		}
	}
	return English
}

// nearest finds the language for a locale's name: that of its own territory,
// else the general one, else another territory's.
func nearest(name string, available []Language) (Language, bool) {
	name, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(name)), ".")
	name, _, _ = strings.Cut(name, "@")
	parts := strings.Split(strings.ReplaceAll(name, "-", "_"), "_")
	patterns := []string{parts[0] + "_" + parts[len(parts)-1], parts[0], parts[0] + "_"}
	if parts[0] == "zh" { // its two scripts do not stand in for each other
		patterns = []string{patterns[0], chineseFor(parts)}
	}
	for _, pattern := range patterns {
		for _, language := range available {
			code := strings.ToLower(string(language))
			if code == pattern || strings.HasSuffix(pattern, "_") && strings.HasPrefix(code, pattern) {
				return language, true
			}
		}
	}
	return Auto, false
}

func chineseFor(parts []string) string {
	has := func(part string) bool { return slices.Contains(parts, part) }
	if !has("hans") && (has("hant") || has("tw") || has("hk") || has("mo")) {
		return "zh_tw"
	}
	return "zh_cn"
}
