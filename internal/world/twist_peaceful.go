package world

func peaceful() Twist {
	return Twist{
		Name:  "peaceful",
		Title: translatable("Peaceful"),
		Blurb: translatable("nothing kills: grow until the board is full"),
		Sketch: []string{
			"#######",
			"#v..a.#",
			"#>>>>E#",
			"#.....#",
			"#######",
		},
		Version: 2,
		hooks:   &peacefulHooks{},
	}
}

type peacefulHooks struct{ noHooks }

func (h peacefulHooks) clone() hooks { return &h }

func (peacefulHooks) changeRules(r *Rules) {
	r.HitsKill = false
	r.Starts[0].Assisted = true
}
