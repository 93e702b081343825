package plugin

import (
	"encoding/json"
	"strings"
)

// A scanner walks over JSON that is known to be valid. The json package cannot
// fill the contract's types, and going through its generic values would take
// several times as long, for each picture and each installed plug-in.
type scanner struct{ rest string }

// peek returns the first byte of the next value or closing bracket.
func (s *scanner) peek() byte {
	for {
		switch s.rest[0] {
		case ' ', '\t', '\r', '\n', ',', ':':
			s.rest = s.rest[1:]
		default:
			return s.rest[0]
		}
	}
}

// items calls read for each item of the list or object that comes next.
func (s *scanner) items(read func() error) error {
	s.token()
	for s.peek() != ']' && s.peek() != '}' {
		if err := read(); err != nil {
			return err
		}
	}
	s.token()
	return nil
}

// token takes a bracket, or a value that has none.
func (s *scanner) token() string {
	end := 1
	switch s.peek() {
	case '[', ']', '{', '}':
	case '"':
		for ; s.rest[end] != '"'; end++ {
			if s.rest[end] == '\\' {
				end++
			}
		}
		end++
	default:
		for end < len(s.rest) && s.rest[end] > ' ' && s.rest[end] != ',' && s.rest[end] != ']' && s.rest[end] != '}' {
			end++
		}
	}
	token := s.rest[:end]
	s.rest = s.rest[end:]
	return token
}

// skip takes a whole value, and returns it as it is written.
func (s *scanner) skip() string {
	s.peek()
	before := s.rest
	for depth := 0; ; {
		switch s.token() {
		case "[", "{":
			depth++
		case "]", "}":
			depth--
		}
		if depth == 0 {
			return before[:len(before)-len(s.rest)]
		}
	}
}

// word takes a string, or else a number or a boolean as it is written.
func (s *scanner) word() string {
	token := s.token()
	if token[0] != '"' {
		return token
	}
	if !strings.Contains(token, `\`) {
		return token[1 : len(token)-1]
	}
	var text string
	_ = json.Unmarshal([]byte(token), &text) // it is valid
	return text
}
