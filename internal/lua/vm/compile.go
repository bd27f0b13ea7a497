package vm

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"colony/internal/text"
)

// Compile turns a file into a function whose globals are env, without running
// it. An error reads "name:line: message".
func (v *VM) Compile(env *lua.LTable, name string, source []byte) (*lua.LFunction, error) {
	code, err := NewCode(name, source)
	if err != nil {
		return nil, err
	}
	return v.Link(env, code), nil
}

// Code is a compiled file. It never changes, so any number of VMs can share it.
type Code struct{ proto *lua.FunctionProto }

// NewCode is the half of Compile that needs no VM.
func NewCode(name string, source []byte) (Code, error) {
	proto, err := compile(name, source)
	if err != nil {
		return Code{}, fmt.Errorf("%s:%w", name, err)
	}
	return Code{proto}, nil
}

// UnsetGlobals lists, as "file:line: name", the globals that code reads and env
// does not have. Once env is frozen they are always nil.
func (c Code) UnsetGlobals(env *lua.LTable) (reads []string) {
	// gopher-lua keeps an instruction's opcode in its top six bits, and Bx in the last eighteen.
	const (
		opcodeShift = 26
		bxMask      = 1<<18 - 1
	)
	for queue := []*lua.FunctionProto{c.proto}; len(queue) > 0; queue = queue[1:] {
		proto := queue[0]
		queue = append(queue, proto.FunctionPrototypes...)
		for i, instruction := range proto.Code {
			if int(instruction>>opcodeShift) != lua.OP_GETGLOBAL || int(instruction&bxMask) >= len(proto.Constants) {
				continue
			}
			if name := proto.Constants[instruction&bxMask]; env.RawGet(name) == lua.LNil {
				line := proto.DbgSourcePositions[i]
				reads = append(reads, fmt.Sprintf("%s:%d: %s", proto.SourceName, line, text.Clip(name.String())))
			}
		}
	}
	return reads
}

// Link makes code into a function whose globals are env.
func (v *VM) Link(env *lua.LTable, code Code) *lua.LFunction {
	proto := code.proto
	v.nameEnv(env, proto.SourceName)
	fn := v.State().NewFunctionFromProto(proto)
	fn.Env = env
	for i, hidden := range proto.DbgUpvalues {
		fn.Upvalues[i] = &lua.Upvalue{}
		if hidden == hiddenEnv {
			fn.Upvalues[i].SetValue(env)
		} else {
			fn.Upvalues[i].SetValue(v.operators[hidden])
		}
	}
	return fn
}

// compile returns a file's code as a function whose upvalues are hidden names.
func compile(name string, source []byte) (*lua.FunctionProto, error) {
	code, err := decode(source)
	if err != nil {
		return nil, err
	}
	chunk, err := parse.Parse(bytes.NewReader(code), name)
	if err != nil {
		return nil, syntaxError(err, code)
	}
	file := atLine(1, &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: chunk})
	file.SetLastLine(lineCount(code))
	if err := rewrite(file); err != nil {
		return nil, err
	}
	wrapper, err := lua.Compile([]ast.Stmt{
		&ast.LocalAssignStmt{Names: hiddenNames},
		&ast.ReturnStmt{Exprs: []ast.Expr{file}},
	}, name)
	if err != nil {
		return nil, syntaxError(err, code)
	}
	trim(wrapper)
	return wrapper.FunctionPrototypes[0], nil
}

// trim frees the room for a thousand instructions that the compiler gives to every function.
func trim(f *lua.FunctionProto) {
	f.Code = slices.Clone(f.Code)
	f.Constants = slices.Clone(f.Constants)
	f.FunctionPrototypes = slices.Clone(f.FunctionPrototypes)
	f.DbgSourcePositions = slices.Clone(f.DbgSourcePositions)
	f.DbgLocals = slices.Clone(f.DbgLocals)
	f.DbgCalls = slices.Clone(f.DbgCalls)
	f.DbgUpvalues = slices.Clone(f.DbgUpvalues)
	for _, inner := range f.FunctionPrototypes {
		trim(inner)
	}
}

func syntaxError(err error, code []byte) error {
	if failure, ok := errors.AsType[*lua.CompileError](err); ok {
		return &sourceError{max(failure.Line, 1), failure.Message}
	}
	failure, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return &sourceError{1, err.Error()}
	}
	if stray := firstStray(code); stray != nil && strings.HasPrefix(failure.Message, "Invalid") {
		return &sourceError{failure.Pos.Line, describeStray(stray)}
	}
	line := failure.Pos.Line
	message := fmt.Sprintf("%s near '%s'", failure.Message, text.Clip(failure.Token))
	if line == parse.EOF {
		line = lineCount(code)
		message = failure.Message + " at the end of the file"
	}
	if failure.Message == "unterminated string" {
		if failure.Pos.Line != parse.EOF {
			line-- // the lexer has read the end of the line
		}
		message += describeCurlyQuote(failure.Token)
	}
	return &sourceError{line, message}
}
