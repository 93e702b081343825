package i18n_test

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"testing"
)

// A flow knows every expression that is ever put into each variable, field,
// parameter and result. Followed backwards from where texts are translated, it
// finds them all, whatever helpers and tables they pass through. A slice or a
// map stands for its elements.
type flow struct {
	*program
	into map[types.Object][]ast.Expr
}

func newFlow(p *program) *flow {
	f := &flow{program: p, into: map[types.Object][]ast.Expr{}}
	var calls []*ast.CallExpr
	for file := range p.files {
		ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok {
				calls = append(calls, call)
			}
			f.note(node, stack)
			return true
		})
	}
	for _, call := range calls { // last, since a variable may hold the function
		for _, callee := range f.callees(call.Fun, 0) {
			if callee.Params().Len() == 0 {
				continue // its result is what was called, as in work(ctx)()
			}
			for i, arg := range call.Args {
				f.put(callee.Params().At(min(i, callee.Params().Len()-1)), arg)
			}
		}
	}
	return f
}

func (f *flow) put(variable types.Object, value ast.Expr) {
	if variable, ok := variable.(*types.Var); ok {
		f.into[variable.Origin()] = append(f.into[variable.Origin()], value)
	}
}

// A nth stands for one of the several values of an expression.
type nth struct {
	ast.Expr
	index int
}

// A keys stands for the keys of a map.
type keys struct{ ast.Expr }

func (f *flow) putAll(count int, variable func(int) types.Object, values []ast.Expr) {
	for i := range count {
		if len(values) == count {
			f.put(variable(i), values[i])
		} else if len(values) == 1 {
			f.put(variable(i), nth{values[0], i})
		}
	}
}

func (f *flow) note(node ast.Node, stack []ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		if node.Tok == token.ADD_ASSIGN {
			f.put(f.object(node.Lhs[0]), &ast.BinaryExpr{X: node.Lhs[0], Op: token.ADD, Y: node.Rhs[0]})
		} else {
			f.putAll(len(node.Lhs), func(i int) types.Object { return f.object(node.Lhs[i]) }, node.Rhs)
		}
	case *ast.ValueSpec:
		f.putAll(len(node.Names), func(i int) types.Object { return f.object(node.Names[i]) }, node.Values)
	case *ast.RangeStmt:
		f.put(f.object(node.Key), keys{node.X})
		f.put(f.object(node.Value), node.X)
	case *ast.ReturnStmt:
		results := f.enclosing(stack).Results()
		f.putAll(results.Len(), func(i int) types.Object { return results.At(i) }, node.Results)
	case *ast.CompositeLit:
		typ := f.info.TypeOf(node)
		if pointer, ok := typ.(*types.Pointer); ok {
			typ = pointer.Elem()
		}
		fields, isStruct := typ.Underlying().(*types.Struct)
		for i := 0; isStruct && i < len(node.Elts); i++ {
			if pair, ok := node.Elts[i].(*ast.KeyValueExpr); ok {
				f.put(f.object(pair.Key), pair.Value)
			} else {
				f.put(fields.Field(i), node.Elts[i])
			}
		}
	}
}

func (f *flow) enclosing(stack []ast.Node) *types.Signature {
	for _, node := range slices.Backward(stack) {
		switch node := node.(type) {
		case *ast.FuncLit:
			return f.callees(node, 0)[0]
		case *ast.FuncDecl:
			return f.callees(node.Name, 0)[0]
		}
	}
	return nil
}

// object returns what an expression names, or holds an element of; or else nil.
func (f *flow) object(expr ast.Expr) types.Object {
	switch expr := expr.(type) {
	case *ast.Ident:
		return f.info.ObjectOf(expr)
	case *ast.SelectorExpr:
		return f.info.ObjectOf(expr.Sel)
	case *ast.IndexExpr:
		return f.object(expr.X)
	}
	return nil
}

func (f *flow) callees(fun ast.Expr, depth int) (found []*types.Signature) {
	if literal, ok := fun.(*ast.FuncLit); ok {
		return []*types.Signature{f.info.TypeOf(literal).(*types.Signature)}
	}
	switch object := f.object(fun).(type) {
	case *types.Func:
		return []*types.Signature{object.Origin().Signature()}
	case *types.Var:
		for _, value := range f.into[object.Origin()] {
			if depth < 3 {
				found = append(found, f.callees(value, depth+1)...)
			}
		}
	}
	return found
}

// A trace is one search for the strings that reach a variable.
type trace struct {
	*flow
	stop func(ast.Expr, types.Object) bool // given a value, and the variable that it is put into
	seen map[types.Object]bool

	texts  map[token.Pos]string
	opaque map[token.Pos]bool // expressions that are no constants and cannot be followed
}

func (f *flow) trace(variable types.Object, stop func(ast.Expr, types.Object) bool) *trace {
	t := &trace{flow: f, stop: stop, seen: map[types.Object]bool{}, texts: map[token.Pos]string{}, opaque: map[token.Pos]bool{}}
	t.variable(variable.(*types.Var), variable.Pos())
	return t
}

func (t *trace) variable(variable *types.Var, use token.Pos) {
	if variable = variable.Origin(); t.seen[variable] {
		return
	}
	t.seen[variable] = true
	if t.packageAt(variable.Pos()) == "" || len(t.into[variable]) == 0 && variable.Kind() != types.FieldVar {
		t.opaque[use] = true
		return
	}
	for _, value := range t.into[variable] {
		if !t.stop(value, variable) {
			t.follow(value)
		}
	}
}

func (t *trace) follow(expr ast.Expr) {
	result := 0
	if several, ok := expr.(nth); ok {
		expr, result = several.Expr, several.index
	}
	known := t.info.Types[expr]
	if known.Value != nil && known.Value.Kind() == constant.String {
		t.texts[expr.Pos()] = constant.StringVal(known.Value)
	}
	if known.Value != nil || known.IsNil() || t.stop(expr, nil) {
		return
	}
	switch expr := expr.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		if variable, ok := t.object(expr).(*types.Var); ok {
			t.variable(variable, expr.Pos())
		}
	case *ast.IndexExpr:
		t.follow(expr.X)
	case *ast.SliceExpr:
		t.follow(expr.X)
	case *ast.ParenExpr:
		t.follow(expr.X)
	case *ast.KeyValueExpr:
		t.follow(expr.Value)
	case *ast.CompositeLit:
		t.followAll(expr.Elts)
	case *ast.CallExpr:
		t.call(expr, result)
	default:
		t.opaque[expr.Pos()] = true
	}
}

func (t *trace) followAll(list []ast.Expr) {
	for _, expr := range list {
		t.follow(expr)
	}
}

func (t *trace) call(call *ast.CallExpr, result int) {
	passesOn := []string{"append", "cmp.Or", "slices.Concat", "slices.Clone"}
	switch name, callees := types.ExprString(call.Fun), t.callees(call.Fun, 0); {
	case t.info.Types[call.Fun].IsType() || slices.Contains(passesOn, name):
		t.followAll(call.Args)
	case name == "make":
	case len(callees) == 0:
		t.opaque[call.Pos()] = true
	default:
		for _, callee := range callees {
			t.variable(callee.Results().At(result), call.Pos())
		}
	}
}

func TestTraceFollowsEveryWayThatATextTravels(t *testing.T) {
	p := newProgram(func(*token.FileSet) types.Importer { return nil })
	p.add(t, "sample", map[string]any{"sample.go": `package sample

type Sink struct{ Text string }
type row struct{ id, label string }

const named = "named" + " constant"

var table = map[int][]string{1: {"table"}}

func say(_ int, texts ...string) { for _, text := range texts { _ = Sink{Text: text} } }
func pair() (string, string)     { return "unrelated", "result" }

func main() {
	rows := []*row{{"id", "field"}}
	_, second := pair()
	tell := func(text string) { say(0, text) }
	tell("closure")
	say(1, named, table[1][0], rows[0].label, second)
	say(2, "built" + rows[0].id)
}`})
	found := newFlow(p).trace(p.member("sample", "Sink", "Text"), func(ast.Expr, types.Object) bool { return false })
	var got []string
	for _, text := range found.texts {
		got = append(got, text)
	}
	for pos := range found.opaque {
		got = append(got, p.place(pos))
	}
	slices.Sort(got)
	if want := []string{"closure", "field", "named constant", "result", "sample/sample.go:19:9", "table"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
