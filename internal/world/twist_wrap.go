package world

func wrap() Twist {
	return Twist{
		Name: "wrap", Title: translatable("Wrap"), Blurb: translatable("the edges lead to each other"),
		Sketch: []string{
			"~~~~~~~",
			"~~~~~~~",
			">E~a~>>",
			"~~~~~^~",
			"~~~~~~~",
		},
		amend: func(r *Rules) { r.Board.Wraps = true },
	}
}
