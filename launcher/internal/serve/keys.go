package serve

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/crypto/ssh"

	"github.com/arcade/arcade/games"
)

// HostKey reads the server's private key, which it first makes if there is no such file.
func HostKey(path string) (ssh.Signer, error) {
	encoded, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		encoded, err = makeHostKey(path)
	}
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(encoded)
	if err != nil {
		return nil, games.Errorf("%s is not a private SSH key without a passphrase", path)
	}
	return signer, nil
}

func makeHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "arcade")
	if err != nil {
		return nil, err
	}
	file, err := CreatePrivate(path)
	if err != nil {
		return nil, err
	}
	encoded := pem.EncodeToMemory(block)
	_, err = file.Write(encoded)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return encoded, nil
}

// CreatePrivate makes a new file, and its directory, for the owner's eyes alone.
func CreatePrivate(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
}

// ReadKeys returns the fingerprints of the public keys in a file like OpenSSH's
// authorized_keys, with a fault for each line that is left out. A line with
// options is, since to ignore one such as from= would let in more than it says.
func ReadKeys(path string) (fingerprints []string, faults []error, err error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	for i, line := range bytes.Split(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey(line)
		switch {
		case err != nil || isCertificate(key):
			faults = append(faults, games.Errorf("%s, line %d: this is not a public SSH key", path, i+1))
		case len(options) > 0:
			faults = append(faults, games.Errorf("%s, line %d: a key with options is not admitted", path, i+1))
		default:
			fingerprints = append(fingerprints, ssh.FingerprintSHA256(key))
		}
	}
	return fingerprints, faults, nil
}

// isCertificate tells a key that would be another identity after each renewal.
func isCertificate(key ssh.PublicKey) bool {
	_, is := key.(*ssh.Certificate)
	return is
}

var errNotAdmitted = errors.New("the key is not admitted")

// provedKey names the fingerprint among a connection's permissions.
const provedKey = "key"

// authentication returns the rules for one connection.
func (s *Server) authentication() *ssh.ServerConfig {
	advised := false
	config := &ssh.ServerConfig{
		ServerVersion: "SSH-2.0-arcade",
		MaxAuthTries:  20, // an agent offers every key that it has
		PublicKeyCallback: func(_ ssh.ConnMetadata, offered ssh.PublicKey) (*ssh.Permissions, error) {
			if isCertificate(offered) || !s.admits(ssh.FingerprintSHA256(offered)) {
				return nil, errNotAdmitted
			}
			return &ssh.Permissions{}, nil
		},
		// Anyone can offer another's public key. Only here has the client signed with it.
		VerifiedPublicKeyCallback: func(_ ssh.ConnMetadata, proved ssh.PublicKey, _ *ssh.Permissions, _ string) (*ssh.Permissions, error) {
			return &ssh.Permissions{Extensions: map[string]string{provedKey: ssh.FingerprintSHA256(proved)}}, nil
		},
		// A client comes to this method when it is out of keys. It only ever gets advice.
		KeyboardInteractiveCallback: func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			refusal := &ssh.BannerError{Err: errNotAdmitted}
			if !advised {
				advised, refusal.Message = true, s.keyAdvice()+"\n"
			}
			return nil, refusal
		},
	}
	config.AddHostKey(s.HostKey)
	return config
}

// admits reads the file each time, so that a change needs no restart.
func (s *Server) admits(fingerprint string) bool {
	if s.AuthorizedKeys == "" {
		return true
	}
	admitted, _, err := ReadKeys(s.AuthorizedKeys)
	if err != nil {
		s.Log.Error("nobody is admitted", "error", err)
	}
	return slices.Contains(admitted, fingerprint)
}

// keyAdvice is in the owner's language, as the visitor has yet to name one.
func (s *Server) keyAdvice() string {
	if s.AuthorizedKeys == "" {
		return s.Printer.Word("This arcade knows its players by their SSH keys. Make one with ssh-keygen, and come again.")
	}
	return s.Printer.Word("This arcade is by invitation. Send its owner your public SSH key; ssh-keygen makes one.")
}
