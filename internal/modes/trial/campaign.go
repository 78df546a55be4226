package trial

import "snake/internal/modes/maze"

// CampaignMedals is the medals of one of the game's own levels. They were set
// by Result.Medals, and are kept here so that none that was won is ever lost.
func CampaignMedals(level *maze.Level) (medals Medals, ok bool) {
	id := level.ID()
	for _, row := range [...]struct {
		id     string
		medals Medals
	}{
		{"ad075089", Medals{60, 65, 72}},     // Open field
		{"965baf6a", Medals{80, 90, 103}},    // Two hedges
		{"42afd3f0", Medals{90, 102, 117}},   // Wormhole
		{"1aa598d7", Medals{100, 118, 139}},  // Colonnade
		{"87d0e55d", Medals{120, 139, 162}},  // Crossroads
		{"ee4ad249", Medals{130, 156, 187}},  // Islands
		{"8edfb0b6", Medals{150, 164, 180}},  // The comb
		{"696d5086", Medals{160, 181, 206}},  // The keep
		{"5849345f", Medals{180, 193, 209}},  // Snail shell
		{"4e8cea23", Medals{200, 242, 290}},  // City blocks
		{"6e9638f4", Medals{220, 248, 281}},  // Switchyard
		{"77cb82f7", Medals{250, 295, 346}},  // The labyrinth
		{"7a8d329d", Medals{260, 328, 406}},  // Stepping stones
		{"a801797f", Medals{270, 338, 417}},  // Trapdoors
		{"f21a64d5", Medals{280, 364, 460}},  // Herringbone
		{"102ef00a", Medals{290, 361, 442}},  // Daisy
		{"0b9ef0d8", Medals{300, 371, 452}},  // Butterfly
		{"929db286", Medals{310, 378, 457}},  // Roundabout
		{"98b3334f", Medals{320, 400, 493}},  // Slalom
		{"43f3bf6f", Medals{330, 385, 449}},  // Tightropes
		{"3373826a", Medals{340, 416, 503}},  // Snakes and ladders
		{"c58d455e", Medals{350, 423, 506}},  // Ripples
		{"a7fe5a0e", Medals{360, 436, 524}},  // Hourglass
		{"04d075b1", Medals{370, 452, 547}},  // Old oak
		{"0f6bc797", Medals{380, 470, 573}},  // Cobweb
		{"4daae0ff", Medals{390, 474, 571}},  // Chessboard
		{"fe5302d0", Medals{400, 488, 589}},  // Wrong doors
		{"5dcbceb6", Medals{410, 455, 508}},  // Matchbox
		{"b716114d", Medals{420, 524, 643}},  // Knot garden
		{"1ec9529e", Medals{600, 794, 1017}}, // Ouroboros
	} {
		if row.id == id {
			return row.medals, true
		}
	}
	return Medals{}, false
}
