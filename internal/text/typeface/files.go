package typeface

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// mostFiles bounds the search for a letter that no font has, on a system that
// may have thousands.
const mostFiles = 48

// region is a tradition of writing Han characters, by its name in Noto's fonts.
type region string

const (
	simplified  region = "SC"
	traditional region = "TC"
	japanese    region = "JP"
	korean      region = "KR"
)

func regionOf(language string) region {
	parts := strings.FieldsFunc(strings.ToLower(language), func(r rune) bool { return strings.ContainsRune("_-.@", r) })
	has := func(part string) bool { return slices.Contains(parts, part) }
	switch {
	case has("ja"):
		return japanese
	case has("ko"):
		return korean
	case has("zh") && !has("hans") && (has("hant") || has("tw") || has("hk") || has("mo")):
		return traditional
	}
	return simplified
}

// favourites are the beginnings of file names on Linux, Windows and macOS, in
// lower case and the best first.
func favourites(r region) []string {
	const (
		alphabets = "dejavusans. notosans-regular notosans[ notosansarabic notosanshebrew segoeui. arial. "
		anyRegion = "notosanscjk-medium notosanscjk-regular notosanscjk-vf sourcehansans. sourcehansans-regular "
	)
	han := map[region]string{
		simplified:  "notosanscjksc notosanssc wqy- droidsansfallback msyh. simsun. hiraginosansgb stheiti ",
		traditional: "notosanscjktc notosanstc msjh. stheiti ",
		japanese:    "notosanscjkjp notosansjp vl-gothic ipaexg ipag takao mtl yugothm meiryo. msgothic ヒラ ",
		korean:      "notosanscjkkr notosanskr nanumgothic. undotum. malgun. applesdgothic ",
	}
	return strings.Fields(alphabets + anyRegion + han[r] + han[simplified] + han[japanese] + han[traditional] + han[korean])
}

func fontFolders() []string {
	home, _ := os.UserHomeDir() // without one there are still the system's
	switch runtime.GOOS {
	case "windows":
		return []string{filepath.Join(os.Getenv("WINDIR"), "Fonts"), filepath.Join(os.Getenv("LOCALAPPDATA"), `Microsoft\Windows\Fonts`)}
	case "darwin":
		return []string{"/System/Library/Fonts", "/Library/Fonts", filepath.Join(home, "Library/Fonts")}
	}
	own := cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local/share"))
	folders := []string{filepath.Join(own, "fonts"), filepath.Join(home, ".fonts")}
	for _, shared := range filepath.SplitList(cmp.Or(os.Getenv("XDG_DATA_DIRS"), "/usr/local/share:/usr/share")) {
		folders = append(folders, filepath.Join(shared, "fonts"))
	}
	return folders
}

type fontFile struct {
	path string
	rank int
}

// fontFiles lists the fonts worth trying, the best first. It goes by names
// alone, since opening every font can take seconds.
func fontFiles(folders []string, r region) (paths []string) {
	var files []fontFile
	liked := favourites(r)
	for _, folder := range folders {
		// A folder that is missing or unreadable simply has no fonts.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
			if name := plainName(path); isPlainFont(name) {
				files = append(files, fontFile{filepath.Join(folder, path), rank(name, liked)})
			}
			return nil
		})
	}
	slices.SortStableFunc(files, func(a, b fontFile) int { return cmp.Compare(a.rank, b.rank) })
	for _, file := range files[:min(len(files), mostFiles)] {
		paths = append(paths, file.path)
	}
	return paths
}

func plainName(path string) string {
	return strings.ToLower(strings.ReplaceAll(filepath.Base(path), " ", ""))
}

// isPlainFont passes over other files, other styles, and fonts of boxes.
func isPlainFont(name string) bool {
	return slices.Contains([]string{".ttf", ".ttc", ".otf", ".otc"}, filepath.Ext(name)) &&
		!mentions(name, "bold", "italic", "oblique", "black", "light", "thin", "condensed", "lastresort", "_sample")
}

// rank puts favourites first, then any font without serifs, and last the
// hundreds of Noto fonts that hold one rare script each.
func rank(name string, liked []string) int {
	if i := slices.IndexFunc(liked, func(start string) bool { return strings.HasPrefix(name, start) }); i >= 0 {
		return i
	}
	switch {
	case strings.HasPrefix(name, "noto") && !mentions(name, "cjk", "arabic", "hebrew", "armenian", "georgian", "ethiopic", "symbols"):
		return len(liked) + 2
	case mentions(name, "sans", "gothic", "hei"):
		return len(liked)
	}
	return len(liked) + 1
}

func mentions(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}
