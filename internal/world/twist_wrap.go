package world

import "snake/internal/locale"

func wrap() Twist {
	return Twist{
		Name: "wrap", Title: locale.Mark("Wrap"), Blurb: locale.Mark("the edges lead to each other"),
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
