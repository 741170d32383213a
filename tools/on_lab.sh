#!/usr/bin/env bash
# Runs a command beside a throwaway Kubernetes that has no operator, with the variables of the cluster tier set.
#   on_lab.sh COMMAND...          starts the cluster, runs the command in its network, and stops the cluster
#   on_lab.sh --node ACTION NODE  is the tier's TRAINSTEP_TEST_NODE_COMMAND
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
cluster=$root/../shared/lab/cluster
export LAB=${LAB:-/var/tmp/trainstep-lab} LAB_PORT=${LAB_PORT:-16444}
node_address=10.97.0.1

if [[ $1 == --node ]]; then
  case $2 in
    crash | boot) exec "$cluster" node "$2" "$3" ;;
    reset) exec "$cluster" node crash "$3" loud ;;
    pause) exec "$cluster" stop "kubelet-$3" ;;
    resume) exec "$cluster" start "kubelet-$3" ;;
    stop-api | start-api) exec "$cluster" "${2%-api}" apiserver ;;
  esac
fi

if [[ ! -x $cluster ]]; then
  echo "Skipping the cluster tier: there is no ../shared/lab/cluster"
  exit 0
elif ! unshare --net --mount true 2>/dev/null; then
  echo "Skipping the cluster tier: this account may not make the namespaces that the lab runs in"
  exit 0
fi

"$cluster" up >/dev/null
trap '"$cluster" down' EXIT
spares=${SPARE_NODES:-spare1,spare2}
for node in ${spares//,/ }; do "$cluster" node add "$node" trainstep-spare=:NoSchedule >/dev/null; done

shared=$LAB/data
if [[ ! -x $shared/envs/pytorch/bin/torchrun ]]; then
  "$root/.tools/bootstrap/bin/python" "$root/tools/conda_env.py" --cache "$root/.tools/cache/conda" \
    "$root/requirements/pytorch.conda" "$shared/envs/pytorch"
fi
"$root/.tools/bootstrap/bin/pip" download --quiet --disable-pip-version-check --dest "$shared/wheels" \
  --constraint "$root/requirements/dev.txt" obstore

export TRAINSTEP_TEST_KUBECONFIG=$LAB/kubeconfig TRAINSTEP_TEST_IMAGE=lab/python:1 TRAINSTEP_TEST_SHARED_DIR=$shared
export TRAINSTEP_TEST_SPARE_NODES=$spares TRAINSTEP_TEST_NODE_COMMAND="$(printf %q "$root/tools/on_lab.sh") --node"
export TRAINSTEP_TEST_REGISTRY=127.0.0.1:5000 TRAINSTEP_TEST_HOST_ADDRESS=$node_address
"$cluster" exec "$@"
