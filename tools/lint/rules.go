//go:build ruleguard

// Package gorules is the project's own lint rules. The linter reads this file
// through gocritic's ruleguard; it is never compiled.
package gorules

import "github.com/quasilyte/go-ruleguard/dsl"

// workInHeader finds work tucked before the semicolon of an if or a switch. A
// header may declare what it tests, or catch the error that it tests.
func workInHeader(m dsl.Matcher) {
	inHeader := func(v dsl.Var) bool {
		return v.Node.Parent().Is("IfStmt") || v.Node.Parent().Is("SwitchStmt") || v.Node.Parent().Is("TypeSwitchStmt")
	}
	m.Match(
		`$_++`, `$_--`, `$_ <- $_`,
		`$_($*_);`, // the semicolon makes it a statement
		`$*_ = $*_`,
		`$_ += $_`, `$_ -= $_`, `$_ *= $_`, `$_ /= $_`, `$_ %= $_`,
		`$_ &= $_`, `$_ |= $_`, `$_ ^= $_`, `$_ &^= $_`, `$_ <<= $_`, `$_ >>= $_`,
	).
		Where(inHeader(m["$$"]) && !m["$$"].Text.Matches(`^([^\s(]+, )*err = `)).
		Report(`give $$ a line of its own, above the test`)
}
