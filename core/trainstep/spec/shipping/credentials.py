"""Tells a credential file from a project's other files, by its name or by what it holds."""

import re
from pathlib import Path, PurePosixPath

_FOLDERS = """
    .ssh .gnupg .aws .azure .kube .oci .gsutil .secrets .password-store .config/gcloud .config/gh .config/rclone
"""
_FILES = """
    .env .env.* *.env .envrc .envrc.* .flaskenv
    id_rsa* id_dsa* id_ecdsa* id_ed25519* ssh_host_*_key *.ppk *.p8 *.p12 *.pfx *.jks *.keystore *.keytab *.kdbx
    .netrc _netrc .git-credentials .git/config .pgpass .my.cnf .htpasswd .vault-token .vault_pass*
    .s3cfg .boto .passwd-s3fs rclone.conf .databrickscfg .terraformrc *.tfstate *.tfstate.backup .dvc/config.local
    kubeconfig kubeconfig.* *.kubeconfig .docker/config.json .dockercfg .dockerconfigjson containers/auth.json
    .pypirc .npmrc pypoetry/auth.toml .m2/settings.xml kaggle.json .huggingface/token huggingface/*token*
    credentials .credentials *credentials.json credentials.y*ml credentials.toml credentials.ini credentials.csv
    .secrets secrets/* secrets.json secrets.y*ml secrets.toml secrets.ini *.secret client_secret*.json
    service[-_]account.json service[-_]account[-_]key.json token.json .token *.token
"""
# Code that mentions a key is still code, and a template or the public half of a pair holds no secret.
_NEVER = """
    .py .pyi .ipynb .sh .c .cc .cpp .cu .h .go .java .js .ts .r .rs .md .rst .pub .example .sample .template
"""
_PUBLIC = re.compile(rb"-----BEGIN [A-Z ]*(CERTIFICATE|PUBLIC KEY)")
_CONTENTS = (  # a file must have every sign of one row
    (rb"-----BEGIN [A-Z0-9 ]*PRIVATE KEY( BLOCK)?-----(\r|\n|\\[rn])",),
    (rb"^(PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1)",),
    (rb'"type":\s*"(service_account|authorized_user)"', rb'"(private_key|refresh_token)":\s*"[^"]'),  # Google
    (rb'"(clientSecret|password)":\s*"[^"]', rb'"(tenantId|tenant)":'),  # Azure
    (rb"(?i)secret_?access_?key\W{1,6}[a-z0-9/+]{40}",),  # AWS
    (rb"Access key ID,Secret access key",),
    (rb'\bclusters"?:', rb'\busers"?:', rb'\b(client-key-data|token|password)"?:'),  # a kubeconfig
    (rb"^kind: Secret\s*$", rb"^(data|stringData):"),
    (rb'"auths":\s*\{', rb'"(auth|password|identitytoken)":\s*"[^"]'),  # Docker
)
_INDEX_SETTINGS = ("pip.conf", "pip.ini", "uv.toml", ".condarc", ".yarnrc", ".yarnrc.yml", ".gitconfig")
_LOGIN = re.compile(rb"https?://[^\s/@]+@|(?i:authtoken|password)|/t/[\w-]+/")
_MOST_READ = 64 * 1024  # credentials are short, and data may be long


def is_credential(path: Path, name: PurePosixPath) -> bool:
    """`name` is the path within the source: the folders above that say nothing about it."""
    name = PurePosixPath(str(name).lower())
    if any(folder.match(pattern) for folder in (name, *name.parents) for pattern in _FOLDERS.split()):
        return True
    if not path.is_file() or name.suffix in _NEVER.split():
        return False
    if any(map(name.match, _FILES.split())):
        return True
    with path.open("rb") as file:
        start = file.read(_MOST_READ)
    if name.suffix in (".pem", ".key") and not _PUBLIC.search(start):
        return True
    if name.name in _INDEX_SETTINGS and _LOGIN.search(start):
        return True
    return any(all(re.search(sign, start, re.MULTILINE) for sign in signs) for signs in _CONTENTS)
