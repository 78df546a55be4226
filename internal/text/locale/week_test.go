package locale

import (
	"testing"
	"time"
)

func TestOnlyARegionMovesTheStartOfTheWeek(t *testing.T) {
	for name, want := range map[string]time.Weekday{
		"en_US.UTF-8": time.Sunday, "zh-Hant-TW": time.Sunday, "pt_BR@latin": time.Sunday, "fa_IR": time.Saturday,
		"dv_MV": time.Friday, "en_GB": time.Monday, "en": time.Monday, "C.UTF-8": time.Monday, "": time.Monday,
	} {
		if got := FirstWeekday(name); got != want {
			t.Errorf("%q: %v, want %v", name, got, want)
		}
	}
}

func TestDatesHaveALocaleOfTheirOwn(t *testing.T) {
	t.Setenv("LC_ALL", "")
	t.Setenv("LANG", "en_US.UTF-8")
	t.Setenv("LC_TIME", "en_DK.UTF-8")
	if got := SystemForDates(); got != "en_DK.UTF-8" {
		t.Errorf("got %q", got)
	}
}
