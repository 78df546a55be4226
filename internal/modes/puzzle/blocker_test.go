package puzzle

import (
	"testing"

	"snake/internal/world"
)

func TestARefusalNamesWhatIsInTheWay(t *testing.T) {
	near := func(kind BlockerKind, x int) Blocker { return Blocker{Kind: kind, At: world.Cell{X: x, Y: 1}} }
	far := func(kind BlockerKind, x int) Blocker {
		return Blocker{Kind: kind, At: world.Cell{X: x, Y: 1}, BeyondPortal: true}
	}
	for name, c := range map[string]struct {
		length      int
		rows, moves string
		want        Blocker
	}{
		"a wall":                      {2, "S.E", "L", near(ByWall, 0)},
		"a wall beyond a portal":      {2, "S1E1", "R", far(ByWall, 5)},
		"after the win":               {2, "SE.", "RR", Blocker{}},
		"a lock":                      {2, "kSLE", "R", near(ByLock, 3)},
		"the shut burrow":             {2, "aSE", "R", near(ByBurrow, 3)},
		"backing up":                  {3, "S..E", "RRL", near(ByNeck, 2)},
		"backing up on to the tail":   {2, "S.E", "RL", near(ByNeck, 1)},
		"backing into a portal":       {2, "S1#1.E", "RL", far(ByNeck, 1)},
		"the tail while unrolling":    {5, "S.E ...", "RDLU", near(ByTail, 1)},
		"the body":                    {5, "S..E ....", "RRDLU", near(ByBody, 2)},
		"the head itself":             {2, "1S1E", "R", far(ByBody, 2)},
		"a boulder against a wall":    {2, "ESo", "R", near(ByWall, 4)},
		"against fruit":               {2, "SoaE", "R", near(ByFruit, 3)},
		"against a flip fruit":        {2, "SofE", "R", near(ByFruit, 3)},
		"against a key":               {2, "SokE", "R", near(ByKey, 3)},
		"against a shut lock":         {2, "kSoLE", "R", near(ByLock, 4)},
		"against a boulder":           {2, "Soo.E", "R", near(ByBoulder, 3)},
		"against the burrow":          {2, "SoE", "R", near(ByBurrow, 3)},
		"against the tail":            {5, "So.E ....", "DRRUL", near(ByTail, 1)},
		"against the body":            {6, "S.o.E .....", "RDRRUL", near(ByBody, 2)},
		"against a wall via a portal": {2, "So1E1", "R", far(ByWall, 6)},
		"stuck beyond a portal":       {2, "S1E1o", "R", far(ByWall, 6)},
	} {
		if _, outcome := lastMove(t, yard(t, c.length, c.rows), c.moves); outcome.Blocker != c.want {
			t.Errorf("%s: got %+v, want %+v", name, outcome.Blocker, c.want)
		}
	}
}
