package surface

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// A description is the lines for one package. They leave out what may change
// freely: the names of parameters, and whatever is not exported.
type description struct {
	pkg   *types.Package
	lines []string
}

func describe(pkg *types.Package) []string {
	d := &description{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			d.add("const %s %s = %s", name, d.spell(object.Type()), object.Val().ExactString())
		case *types.Var:
			d.add("var %s %s", name, d.spell(object.Type()))
		case *types.Func:
			d.add("func %s%s", name, d.signature(object.Signature()))
		case *types.TypeName:
			d.addType(object)
		}
	}
	return d.lines
}

func (d *description) add(format string, args ...any) {
	d.lines = append(d.lines, fmt.Sprintf(format, args...))
}

func (d *description) addType(object *types.TypeName) {
	name := object.Name()
	if object.IsAlias() {
		d.add("type %s = %s", name, d.spell(types.Unalias(object.Type())))
		return
	}
	named := object.Type().(*types.Named)
	head := name + d.typeParameters(named.TypeParams())
	switch shape := named.Underlying().(type) {
	case *types.Interface:
		// All on one line, since one more method breaks every implementation.
		var methods []string
		for method := range shape.Methods() {
			methods = append(methods, method.Name()+d.signature(method.Signature()))
		}
		slices.Sort(methods)
		d.add("type %s interface { %s }", head, strings.Join(methods, "; "))
		return
	case *types.Struct:
		d.add("type %s struct", head)
		if types.Comparable(named) {
			d.add("type %s struct, comparable", name)
		}
		for field := range shape.Fields() {
			if field.Exported() && field.Embedded() {
				d.add("type %s struct, embedded %s", name, d.spell(field.Type()))
			} else if field.Exported() {
				d.add("type %s struct, field %s %s", name, field.Name(), d.spell(field.Type()))
			}
		}
	default:
		d.add("type %s %s", head, d.spell(shape))
	}
	onValue := types.NewMethodSet(named)
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		method, receiver := selection.Obj().(*types.Func), name
		if onValue.Lookup(method.Pkg(), method.Name()) == nil {
			receiver = "*" + name
		}
		if method.Exported() {
			d.add("method (%s) %s%s", receiver, method.Name(), d.signature(method.Signature()))
		}
	}
}

func (d *description) spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		return "func" + d.signature(signature)
	}
	return types.TypeString(t, func(other *types.Package) string {
		if other == d.pkg {
			return ""
		}
		return strings.TrimPrefix(other.Path(), module)
	})
}

func (d *description) signature(s *types.Signature) string {
	parameters, results := d.spellAll(s.Params()), d.spellAll(s.Results())
	if last := len(parameters) - 1; s.Variadic() {
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	text := d.typeParameters(s.TypeParams()) + "(" + strings.Join(parameters, ", ") + ")"
	if len(results) > 1 {
		return text + " (" + strings.Join(results, ", ") + ")"
	}
	return strings.Join(append([]string{text}, results...), " ")
}

func (d *description) spellAll(tuple *types.Tuple) (list []string) {
	for variable := range tuple.Variables() {
		list = append(list, d.spell(variable.Type()))
	}
	return list
}

func (d *description) typeParameters(parameters *types.TypeParamList) string {
	var list []string
	for parameter := range parameters.TypeParams() {
		list = append(list, parameter.Obj().Name()+" "+d.spell(parameter.Constraint()))
	}
	if len(list) == 0 {
		return ""
	}
	return "[" + strings.Join(list, ", ") + "]"
}
