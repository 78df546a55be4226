package locale

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
)

// These regions do not begin the week on Monday, according to version 48 of the Unicode CLDR.
const (
	fridayRegions   = "MV"
	saturdayRegions = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"
	sundayRegions   = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO " +
		"MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW"
)

// SystemForDates names the locale that the player has for dates, or is empty.
func SystemForDates() string {
	if name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_TIME"), os.Getenv("LANG")); name != "" {
		return name
	}
	return cmp.Or(platformLocales()...)
}

// FirstWeekday is the day that begins the week in a locale such as "en_US.UTF-8".
// It is Monday if the locale names no region.
func FirstWeekday(name string) time.Weekday {
	_, _, region := tagOf(name).Raw()
	isIn := func(regions string) bool { return slices.Contains(strings.Fields(regions), region.String()) }
	switch {
	case isIn(fridayRegions):
		return time.Friday
	case isIn(saturdayRegions):
		return time.Saturday
	case isIn(sundayRegions):
		return time.Sunday
	}
	return time.Monday
}

// tagOf reads the name of a locale, without its encoding and its variant.
func tagOf(name string) language.Tag {
	name, _, _ = strings.Cut(strings.TrimSpace(name), ".")
	name, _, _ = strings.Cut(name, "@")
	return language.Make(name)
}
