package locale

import (
	"fmt"
	"strconv"
	"strings"
)

// formula gives the number of the plural form for a count.
type formula func(n int) int

// parsePluralForms reads a header such as "nplurals=2; plural=(n != 1);".
func parsePluralForms(header string) (forms int, choose formula, err error) {
	count, expression, _ := strings.Cut(strings.Join(strings.Fields(header), ""), ";plural=")
	forms, err = strconv.Atoi(strings.TrimPrefix(count, "nplurals="))
	p := formulaParser{rest: strings.TrimSuffix(expression, ";")}
	choose = p.choice()
	if err != nil || p.failed || p.rest != "" {
		return 0, nil, fmt.Errorf("cannot read Plural-Forms %q", header)
	}
	return forms, choose, nil
}

// formulaParser reads the part of C that plural rules are written in.
type formulaParser struct {
	rest   string
	failed bool
}

func (p *formulaParser) take(token string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, token)
	return found
}

func (p *formulaParser) expect(token string) {
	if !p.take(token) {
		p.failed = true
	}
}

func (p *formulaParser) choice() formula {
	loosestFirst := [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"%"}}
	condition := p.operation(loosestFirst)
	if !p.take("?") {
		return condition
	}
	yes := p.choice()
	p.expect(":")
	no := p.choice()
	return func(n int) int {
		if condition(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

func (p *formulaParser) operation(levels [][]string) formula {
	if len(levels) == 0 {
		return p.operand()
	}
	result := p.operation(levels[1:])
	for {
		operator := p.takeAny(levels[0])
		if operator == "" {
			return result
		}
		left, right := result, p.operation(levels[1:])
		result = func(n int) int { return apply(operator, left(n), right(n)) }
	}
}

func (p *formulaParser) takeAny(tokens []string) string {
	for _, token := range tokens {
		if p.take(token) {
			return token
		}
	}
	return ""
}

func (p *formulaParser) operand() formula {
	if p.take("n") {
		return func(n int) int { return n }
	}
	if p.take("(") {
		inner := p.choice()
		p.expect(")")
		return inner
	}
	digits, rest := leading(p.rest, "0123456789")
	number, err := strconv.Atoi(digits)
	p.rest, p.failed = rest, p.failed || err != nil
	return func(int) int { return number }
}

func apply(operator string, a, b int) int {
	var holds bool
	switch operator {
	case "%":
		return a % max(1, b)
	case "||":
		holds = a != 0 || b != 0
	case "&&":
		holds = a != 0 && b != 0
	case "==":
		holds = a == b
	case "!=":
		holds = a != b
	case "<=":
		holds = a <= b
	case ">=":
		holds = a >= b
	case "<":
		holds = a < b
	case ">":
		holds = a > b
	}
	if holds {
		return 1
	}
	return 0
}
