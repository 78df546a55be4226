package trial

import "snake/internal/maze"

// CampaignMedals is the medals of one of the game's own levels. They were set
// by Result.Medals, and are kept here so that none that was won is ever lost.
func CampaignMedals(level *maze.Level) (medals Medals, ok bool) {
	id := level.ID()
	for _, row := range [...]struct {
		id     string
		medals Medals
	}{
		{"ad075089", Medals{60, 65, 72}},    // Open field
		{"965baf6a", Medals{80, 90, 103}},   // Two hedges
		{"42afd3f0", Medals{90, 102, 117}},  // Wormhole
		{"1aa598d7", Medals{100, 118, 139}}, // Colonnade
		{"87d0e55d", Medals{120, 139, 162}}, // Crossroads
		{"ee4ad249", Medals{130, 156, 187}}, // Islands
		{"8edfb0b6", Medals{150, 164, 180}}, // The comb
		{"696d5086", Medals{160, 181, 206}}, // The keep
		{"5849345f", Medals{180, 193, 209}}, // Snail shell
		{"4e8cea23", Medals{200, 242, 290}}, // City blocks
		{"6e9638f4", Medals{220, 248, 281}}, // Switchyard
		{"77cb82f7", Medals{250, 295, 346}}, // The labyrinth
	} {
		if row.id == id {
			return row.medals, true
		}
	}
	return Medals{}, false
}
