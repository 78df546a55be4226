package typeface

import (
	"maps"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
)

// fallbacks holds the system fonts that have been needed so far.
type fallbacks struct {
	open    func() (fontIndex, error)
	onFound func() // set if searches run in the background
	region  region
	faces   []*font.Face
	pinned  bool              // the player's language is written in them
	used    bool              // one of the faces has been needed since the last DropIdleFonts
	missing map[rune]bool     // letters that no font has
	wanted  map[rune]bool     // letters that wait for a search
	running chan searchResult // nil unless a search is under way
}

func newFallbacks() fallbacks {
	return fallbacks{open: openSystemFonts, region: regionOf(""), missing: map[rune]bool{}, wanted: map[rune]bool{}}
}

// setRegion forgets the fonts that were chosen for another region, and the search for any more of them.
func (f *fallbacks) setRegion(region region) {
	f.region = region
	f.faces = nil
	f.running = nil
}

// faceFor gives a loaded font that has the letter, or nil.
func (f *fallbacks) faceFor(letter rune) *font.Face {
	if f.isMissing(letter) {
		return nil
	}
	face := firstWith(letter, f.faces)
	f.used = f.used || face != nil
	return face
}

func (f *fallbacks) isMissing(letter rune) bool {
	return !unicode.IsGraphic(letter) || f.missing[letter]
}

// request has the next search look for a letter, unless the answer is known.
func (f *fallbacks) request(letter rune) {
	if !f.isMissing(letter) && f.faceFor(letter) == nil {
		f.wanted[letter] = true
	}
}

func (f *fallbacks) nextSearch() search {
	return search{open: f.open, region: f.region, letters: slices.Sorted(maps.Keys(f.wanted))}
}

func (f *fallbacks) searchNow() {
	if len(f.wanted) > 0 {
		f.add(f.nextSearch().run())
	}
}

func (f *fallbacks) add(result searchResult) {
	f.faces = append(f.faces, result.faces...)
	for _, letter := range result.missing {
		f.missing[letter] = true
	}
	maps.DeleteFunc(f.wanted, func(letter rune, _ bool) bool {
		return f.isMissing(letter) || f.faceFor(letter) != nil
	})
}

func firstWith(letter rune, faces []*font.Face) *font.Face {
	for _, face := range faces {
		if has(face, letter) {
			return face
		}
	}
	return nil
}

// DropIdleFonts lets go of the system's fonts if no text has needed them since the last call, and reports whether
// it did. One look at the list of languages loads tens of megabytes. A language that is written in them keeps them.
func (f *Font) DropIdleFonts() bool {
	if len(f.fallbacks.faces) == 0 || f.fallbacks.pinned {
		return false
	}
	idle := !f.fallbacks.used
	if idle {
		f.fallbacks.faces = nil
	}
	f.fallbacks.used = false
	f.forgetTexts() // A text that is still shown is then laid out again, which counts as a use.
	return idle
}

// SearchInBackground stops the font from searching the system while its caller waits, which can take
// seconds. From then on, a letter that needs a new font is left out until StartSearch and FinishSearch find one.
// The search's goroutine calls done when FinishSearch has a result to take.
func (f *Font) SearchInBackground(done func()) { f.fallbacks.onFound = done }

// StartSearch looks, on a goroutine, for the fonts that texts have needed. It does nothing if there are none,
// or while a search is under way.
func (f *Font) StartSearch() {
	if len(f.fallbacks.wanted) == 0 || f.fallbacks.running != nil {
		return
	}
	search := f.fallbacks.nextSearch()
	result := make(chan searchResult, 1)
	f.fallbacks.running = result
	done := f.fallbacks.onFound
	go func() {
		result <- search.run()
		done()
	}()
}

// FinishSearch takes a search's result, without waiting for one. If it reports true, texts may look
// and measure differently from now on. An error says why the system's fonts could not be listed.
func (f *Font) FinishSearch() (finished bool, err error) {
	select {
	case result := <-f.fallbacks.running:
		f.fallbacks.running = nil
		f.fallbacks.add(result)
		clear(f.widths)
		return true, result.err
	default:
		return false, nil
	}
}
