# Every field of a job that a PyTorchJob can have; job-kinds.yaml has those of the other kinds.
kind: PyTorchJob
name: ranker
namespace: ml
image: example.com/ranker:7
command: [torchrun, train.py]
args: [--rate, 1e-3]
working_dir: /app
env:
  EPOCHS: 10
  PYTHON: 3.10
  TOKEN: {secret: hub, key: token, optional: true}
  REGION: {config_map: site, key: region}
env_from:
  - {secret: storage, prefix: S3_, optional: false}
  - {config_map: site}
resources: cpu=4,memory=8Gi
shm_size: 2Gi
volumes:
  - {mount_path: /data, pvc: datasets, sub_path: clicks, read_only: true}
  - {mount_path: /keys, secret: keys}
  - {mount_path: /etc/site, config_map: site}
  - {mount_path: /fast, host_path: /mnt/nvme}
  - {mount_path: /scratch, empty_dir: true}
service_account: trainer
image_pull_secrets: [registry]
image_pull_policy: Always
node_selector: {pool: gpu}
tolerations:
  - {key: gpu, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
labels: {team: search}
annotations: {example.com/owner: Search team}
restart_policy: OnFailure
pod_template:
  spec:
    priorityClassName: high
    containers:
      - resources: {limits: {rdma/hca: 1}}
nodes: 4
gpus_per_node: 8
procs_per_node: 8
roles:
  head: {type: Master, replicas: 1, container: pytorch}
  Worker: {wait: true, env: {ROLE: follower}, resources: {requests: {cpu: 2}, limits: {cpu: 8}}}
source: {git: "https://example.com/ranker.git", ref: v7, secret: git, image: example.com/git:2}
checkpoint_dir: /data/checkpoints
run_policy:
  clean_pod_policy: None
  ttl_seconds_after_finished: 1h
  active_deadline_seconds: 21600
  backoff_limit: 3
  suspend: false
  managed_by: kubeflow.org/training-operator
  scheduling_policy:
    min_available: 4
    queue: research
    min_resources: {gpu: 32}
    priority_class: high
    schedule_timeout_seconds: 600
kueue_queue: team
step:
  timeout: 12h
  queue_timeout: 2h
  start_timeout: 15m
  stall_timeout: 20m
  progress_pattern: step \d+
  max_restarts: 2
  max_infra_restarts: 3
  retry_on_exit_codes: [137]
  restart_backoff: 30s
  outage_timeout: 5m
  on_finish: delete_on_success
  logs: lead
job_template:
  metadata: {labels: {cost-centre: "0042"}}
elastic:
  min_replicas: 2
  max_replicas: 6
  max_restarts: 5
  rdzv_backend: c10d
  rdzv_host: rendezvous
  rdzv_port: 29400
  rdzv_id: ranker
  rdzv_conf: [{key: timeout, value: 900}]
  standalone: false
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
