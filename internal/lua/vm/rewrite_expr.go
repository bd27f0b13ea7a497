package vm

import (
	"fmt"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"colony/internal/text"
)

const (
	// The compiler numbers a constructor's batches of items with nine bits.
	maxConstructorValues = 25_000
	// The compiler finds each constant by linear search: this many comparisons
	// take it about a second.
	maxConstantSearch = 400_000_000
)

func (r *rewriter) exprs(exprs []ast.Expr) {
	for i, expr := range exprs {
		exprs[i] = r.expr(expr)
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	if expr == nil {
		return nil
	}
	line := expr.Line()
	r.descend(line)
	defer r.ascend()
	if r.err != nil {
		return expr
	}

	switch e := expr.(type) {
	case *ast.NumberExpr:
		r.number(e)
	case *ast.StringExpr:
		r.constant(line, e.Value)
	case *ast.IdentExpr:
		r.identifier(line, e.Value)
	case *ast.AttrGetExpr:
		e.Object = r.expr(e.Object)
		e.Key = withCharge(r.expr(e.Key))
	case *ast.FuncCallExpr:
		r.identifier(line, e.Method)
		e.Func = r.expr(e.Func)
		e.Receiver = r.expr(e.Receiver)
		r.exprs(e.Args)
	case *ast.FunctionExpr:
		r.function(e)
	case *ast.TableExpr:
		return r.constructor(e)
	case *ast.LogicalOpExpr:
		e.Lhs = r.expr(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		// A comparison reads no more than the shorter side.
		e.Lhs = r.expr(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
		if !isShort(e.Lhs) {
			e.Rhs = withCharge(e.Rhs)
		}
	case *ast.ArithmeticOpExpr:
		e.Lhs = r.expr(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
		switch e.Operator {
		case "^":
			return operatorExpr(line, hiddenPower, e.Lhs, single(e.Rhs))
		case "%":
			return operatorExpr(line, hiddenModulo, e.Lhs, single(e.Rhs))
		}
	case *ast.StringConcatOpExpr:
		return r.concatenation(e)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		return operatorExpr(line, hiddenLength, single(r.expr(e.Expr)))
	}
	return expr
}

// number rewrites a numeral, which the compiler would read by Go's rules.
func (r *rewriter) number(e *ast.NumberExpr) {
	value, ok := parseNumber(e.Value)
	if !ok {
		r.fail(e.Line(), fmt.Sprintf("malformed number near '%s'", text.Clip(e.Value)))
	}
	e.Value = strconv.FormatFloat(value, 'g', -1, 64)
	r.constant(e.Line(), e.Value)
}

// A constantPool gives the place of each constant in one function.
type constantPool map[string]int

func (r *rewriter) constant(line int, spelling string) {
	place, known := r.constants[spelling]
	if !known {
		place = len(r.constants)
		r.constants[spelling] = place
	}
	r.searched += place
	if r.searched > maxConstantSearch {
		r.fail(line, "too many different names, strings and numbers in one function; split it up")
	}
}

// identifier refuses a name so long that looking it up would take time.
func (r *rewriter) identifier(line int, name string) {
	const maxName = 1000
	if len(name) > maxName {
		r.fail(line, fmt.Sprintf("a name is longer than the limit of %d characters", maxName))
	}
	r.constant(line, name)
}

// concatenation makes one call of a whole chain, a .. b .. c.
func (r *rewriter) concatenation(chain *ast.StringConcatOpExpr) ast.Expr {
	var operands []ast.Expr
	var last ast.Expr = chain
	for {
		link, isLink := last.(*ast.StringConcatOpExpr)
		if !isLink {
			break
		}
		operands = append(operands, link.Lhs)
		last = link.Rhs
	}
	if len(operands) > maxNesting {
		r.fail(chain.Line(), tooDeep)
	}
	operands = append(operands, single(last))
	r.exprs(operands)
	return operatorExpr(chain.Line(), hiddenConcat, operands...)
}

// The letters of a constructor's shape, one for each field.
const (
	shapeItem  = 'i'
	shapeKeyed = 'k'
)

// constructor leaves the usual tables to the compiler. Computed keys must be
// checked, and it misplaces items when other fields follow a full batch of
// them, so such tables are listed flat for the table operator to build.
func (r *rewriter) constructor(table *ast.TableExpr) ast.Expr {
	var (
		shape    []byte
		flat     []*ast.Field
		tail     []ast.Expr // a last item that yields any number of values
		items    int
		computed bool
	)
	for i, field := range table.Fields {
		field.Key = r.expr(field.Key)
		field.Value = r.expr(field.Value)
		switch {
		case field.Key != nil:
			_, named := field.Key.(*ast.StringExpr)
			computed = computed || !named || !isShort(field.Key)
			shape = append(shape, shapeKeyed)
			flat = append(flat, &ast.Field{Value: field.Key}, &ast.Field{Value: single(field.Value)})
		case i == len(table.Fields)-1 && isMultiple(field.Value):
			tail = []ast.Expr{field.Value}
		default:
			items++
			shape = append(shape, shapeItem)
			flat = append(flat, &ast.Field{Value: single(field.Value)})
		}
	}
	line := table.Line()
	if len(flat) > maxConstructorValues {
		r.fail(line, fmt.Sprintf("table lists more than the limit of %d keys and values", maxConstructorValues))
	}
	if !computed && (items < lua.FieldsPerFlush || items == len(table.Fields)) {
		return table
	}
	table.Fields = flat
	return operatorExpr(line, hiddenTable, append([]ast.Expr{stringExpr(line, string(shape)), table}, tail...)...)
}
