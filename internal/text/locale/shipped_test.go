package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"
)

const template = "po/snake.pot"

type key struct{ context, text string }

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// readEntries gives the entries of a .po file that the game would use.
func readEntries(t *testing.T, path string) map[key]*gotext.Translation {
	t.Helper()
	domain := parseCatalogue(readFile(t, path)).po.GetDomain()
	byContext := domain.GetCtxTranslations()
	byContext[""] = domain.GetTranslations()
	entries := map[key]*gotext.Translation{}
	for context, translations := range byContext {
		for text, translation := range translations {
			if text != "" {
				entries[key{context, text}] = translation
			}
		}
	}
	return entries
}

// The source is read here by Go's own parser, so this also catches whatever
// xgettext, which takes it for C, may misread.
func TestTheTemplateIsFresh(t *testing.T) {
	listed := readEntries(t, template)
	used := textsInSource(t)
	for k, many := range used {
		if e, found := listed[k]; !found || e.PluralID != many {
			t.Errorf("%q is not in the template: run make translations", k.text)
		}
	}
	for k := range listed {
		if _, found := used[k]; !found {
			t.Errorf("%q is not in the code: run make translations, and join no text with +", k.text)
		}
	}
}

// textsInSource gives each text with its plural.
func textsInSource(t *testing.T) map[key]string {
	texts := map[key]string{}
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Base(filepath.Dir(path)) == "levels" && filepath.Ext(path) == ".txt" {
			level, err := os.ReadFile(path)
			game := filepath.Base(filepath.Dir(filepath.Dir(path)))
			name := regexp.MustCompile(`(?m)^name: (.*)`).FindSubmatch(level)[1]
			texts[key{game, string(name)}] = ""
			return err
		}
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			name, first, second := callOf(node)
			switch {
			case first == "":
			case name == "T" || name == "F" || name == "Mark" || name == "Say" || name == "translatable":
				texts[key{text: first}] = ""
			case name == "N":
				texts[key{text: first}] = second
			case name == "C" && second != "":
				texts[key{first, second}] = ""
			}
		}
		return nil
	}
	for _, root := range []string{"../../../cmd", "../../../internal"} {
		if err := filepath.WalkDir(root, visit); err != nil {
			t.Fatal(err)
		}
	}
	return texts
}

// callOf gives the name of what is called, and its first two arguments if literal.
func callOf(node ast.Node) (name, first, second string) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return "", "", ""
	}
	switch function := call.Fun.(type) {
	case *ast.SelectorExpr:
		name = function.Sel.Name
	case *ast.Ident:
		name = function.Name
	}
	var literals [2]string
	for i, argument := range call.Args[:min(2, len(call.Args))] {
		if literal, found := argument.(*ast.BasicLit); found {
			literals[i], _ = strconv.Unquote(literal.Value) // a number stays empty
		}
	}
	return name, literals[0], literals[1]
}

func TestEveryLanguageIsComplete(t *testing.T) {
	wanted := readEntries(t, template)
	for _, language := range Languages()[1:] {
		t.Run(language.String(), func(t *testing.T) {
			texts := readEntries(t, language.path())
			if language.Name() == "" {
				t.Error("the header has no X-Language-Name")
			}
			pluralForms := countPluralForms(t, language)
			for k, english := range wanted {
				checkEntry(t, english, texts[k], pluralForms)
			}
		})
	}
}

// countPluralForms also checks the header's rule, since gotext ignores a rule that it cannot read.
func countPluralForms(t *testing.T, language Language) int {
	t.Helper()
	header := parseCatalogue(readFile(t, language.path())).po.PluralForms
	parts := regexp.MustCompile(`^nplurals=(\d); *plural=([^;]+);?$`).FindStringSubmatch(header)
	if parts == nil {
		t.Fatalf("cannot read Plural-Forms %q", header)
	}
	count, _ := strconv.Atoi(parts[1])
	rule, err := plurals.Compile(parts[2])
	if err != nil {
		t.Fatal(err)
	}
	for n := range uint32(1000) {
		if rule.Eval(n) >= count {
			t.Fatalf("Plural-Forms gives form %d of %d", rule.Eval(n), count)
		}
	}
	return count
}

func checkEntry(t *testing.T, english, translated *gotext.Translation, pluralForms int) {
	t.Helper()
	want := placeholders(english.ID)
	forms := 1
	if english.PluralID != "" {
		forms = pluralForms
		if !maps.Equal(placeholders(english.PluralID), want) {
			t.Errorf("%q and its English plural differ in placeholders", english.ID)
		}
	}
	if translated == nil || len(translated.Trs) != forms || translated.PluralID != english.PluralID {
		t.Errorf("%q is missing, fuzzy or short of a plural form", english.ID)
		return
	}
	for _, form := range translated.Trs {
		if form == "" {
			t.Errorf("%q is not translated, or is badly quoted", english.ID)
		} else if !maps.Equal(placeholders(form), want) {
			t.Errorf("%q has other placeholders than %q", form, english.ID)
		}
	}
}

// placeholders gives the verbs that each argument of a format is shown by.
func placeholders(format string) map[int]string {
	verbs := map[int]string{}
	position := 0
	format = strings.ReplaceAll(format, "%%", "")
	placeholder := regexp.MustCompile(`%(?:(\d+)\$)?([-+#.\d]*[a-zA-Z])`)
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		position++
		if numbered, err := strconv.Atoi(match[1]); err == nil {
			position = numbered
		}
		verbs[position] += match[2]
	}
	// A format's own percent sign must be doubled.
	if len(verbs) > 0 && strings.Contains(placeholder.ReplaceAllString(format, ""), "%") {
		verbs[0] = "%"
	}
	return verbs
}
