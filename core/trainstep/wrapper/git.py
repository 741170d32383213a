"""The preamble of the script that fetches a commit, in an init container and in `unpack.py` alike."""

# Goes before the script in builder/code.py, and has its arguments. It makes git work wherever the trainer does:
# - The source's folder may be the only one that can be written.
# - git ignores HTTP_PROXY in capitals, and the variables by which other programs are given certificates. Those are
#   added to what it trusts anyway. GIT_SSL_CAINFO may name a file that only the training image has.
# - ssh refuses a user who is not in /etc/passwd.
PREAMBLE = """\
TMPDIR=$1/.git/trainstep
trap 'rm -rf "$TMPDIR"' EXIT
rm -rf "$TMPDIR" && (umask 0; mkdir -p "$1/.git") && mkdir -m 700 "$TMPDIR" || exit
export TMPDIR http_proxy="${http_proxy-${HTTP_PROXY-}}"
[ -n "$http_proxy" ] || unset http_proxy
[ -d "${GIT_SSL_CAPATH-}" ] || unset GIT_SSL_CAPATH
if [ ! -r "${GIT_SSL_CAINFO-}" ]; then
  unset GIT_SSL_CAINFO
  certificates() { grep -hs '' "$@" | sed -n '/-BEGIN CERTIFICATE-/,/-END CERTIFICATE-/p'; }
  certificates "${SSL_CERT_FILE-}" "${CURL_CA_BUNDLE-}" "${REQUESTS_CA_BUNDLE-}" "${SSL_CERT_DIR:-$TMPDIR/none}"/* \\
    >"$TMPDIR/trusted"
  if [ -s "$TMPDIR/trusted" ]; then
    own=`git config --path --get-urlmatch http.sslCAInfo "$SOURCE_URL" 2>/dev/null`
    export GIT_SSL_CAINFO="$TMPDIR/trusted"
    certificates "$own" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt /etc/ssl/cert.pem \\
      /etc/ssl/ca-bundle.pem >>"$GIT_SSL_CAINFO"
  fi
fi
if ! id -un >/dev/null 2>&1 && ssh=`command -v ssh`; then
  export NSS_WRAPPER_PASSWD="$TMPDIR/passwd" NSS_WRAPPER_GROUP=/etc/group
  echo "git:x:`id -u`:`id -g`::/:/bin/sh" >"$NSS_WRAPPER_PASSWD"
  for way in 'env LD_PRELOAD=libnss_wrapper.so' 'unshare -r'; do
    if $way id -un >/dev/null 2>&1; then
      printf '#!/bin/sh\\nexec %s "%s" "$@"\\n' "$way" "$ssh" >"$TMPDIR/ssh"
      chmod +x "$TMPDIR/ssh"
      PATH=$TMPDIR:$PATH
      break
    fi
  done
fi
"""
