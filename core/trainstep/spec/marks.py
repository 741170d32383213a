"""The names that trainstep writes on jobs, pods and replicas. Running jobs keep them, so they never change."""

import re

FORMAT = "trainstep/format"  # label: the version of everything in this file
FORMAT_VERSION = "1"
OURS = {FORMAT: FORMAT_VERSION}
RUN = "trainstep/run"  # label: a digest of the run
KEY = "trainstep/key"  # label: a digest of the run and the step
INSTALLATION = "trainstep/installation"  # label: a digest of which Airflow submitted the job
GENERATION = "trainstep/generation"  # label: counts deliberate re-runs
ATTEMPT = "trainstep/attempt"  # label: counts submissions within a generation, from 1
JOB = "trainstep/job"  # label on pods: the job's name
LEAD = "trainstep/lead"  # label on the pods of a plain Job: the type of its first replica. The others are workers
# Labels for people and their tools, on the job and its pods. A value that a label cannot hold is shortened.
WORKFLOW = "trainstep/workflow"  # the DAG or the pipeline
TASK = "trainstep/task"
RUN_ID = "trainstep/run-id"

STEP = "trainstep/step"  # annotation: the run and the step, for people
DEFINITION = "trainstep/definition"  # annotation: a digest of what the user set
ROLES = "trainstep/roles"  # annotation: the user's names for roles, and which are awaited
HISTORY = "trainstep/history"  # annotation: earlier attempts, and the budgets that they used
DEADLINE = "trainstep/deadline"  # annotation: when the step's `timeout` ends, in Unix time
LIMITS = "trainstep/limits"  # annotation: those of the step that attached last, for whoever tidies up after it
FALLBACKS = "trainstep/fallbacks"  # annotation: when each is taken
WAITED = "trainstep/waited"  # annotation: the time in a queue and starting since the job last ran
OWNER = "trainstep/owner"  # annotation: the waiter that attached last
OUTCOME = "trainstep/outcome"  # annotation: the attempt's result, once there is one
CODE = "trainstep/code"  # annotation: the versions of the source and the function, as far as the submitter knows them
ARGUMENTS = "trainstep/arguments"  # annotation: what the run was given, with secrets masked
PROMISE = "trainstep/promise"  # annotation: the step needs a `result`, or the value of its `function`
SECRETS = "trainstep/secrets"  # annotation: fingerprints of secrets that no variable's name gives away
FIRST_CRASH_ENDS = "trainstep/first-crash-ends"  # annotation: though the job's own policy would run the replica again
SAVE_GRACE = "trainstep/save-grace"  # annotation: in seconds
METRIC_PATTERN = "trainstep/metric-pattern"  # annotation: so that `status` reads the log as the step does
STORED = "trainstep/stored"  # annotation: where this attempt keeps its model and its saves
TTL = "trainstep/ttl"  # annotation: seconds for which to keep the finished job, if its operator will not remove it
TRAIL = "trainstep/trail"  # annotation: this attempt's curve and links, a little behind the log
ENDED = "trainstep/ended"  # annotation: the step has suspended the job for good, since its operator cannot fail it
SHOWN = "trainstep/shown"  # annotation: how far the owner has shown each log

RESULT_VARIABLE = "TRAINSTEP_RESULT"
ATTEMPT_VARIABLE = "TRAINSTEP_ATTEMPT"
FALLBACK_VARIABLE = "TRAINSTEP_FALLBACK"
CHECKPOINT_VARIABLE = "TRAINSTEP_CHECKPOINT_DIR"
NODES_VARIABLE = "TRAINSTEP_NODES"
RUN_ID_VARIABLE = "TRAINSTEP_RUN_ID"
STEP_VARIABLE = "TRAINSTEP_STEP"
STEP_KEY_VARIABLE = "TRAINSTEP_STEP_KEY"
SOURCE_CONTAINER = "trainstep-source"
PACKAGES_CONTAINER = "trainstep-packages"
WAITING_CONTAINER = "trainstep-await"  # starts the names of init containers that wait for other replicas

KUEUE_QUEUE = "kueue.x-k8s.io/queue-name"
MULTI_KUEUE = "kueue.x-k8s.io/multikueue"  # as a job's `managedBy`

CODE_PATH = "/trainstep/source"
GIVEN_PATH = "/trainstep/given"  # what the source is made from
TOOLS_PATH = "/trainstep/tools"
WORK_PATH = "/trainstep/work"
SECRETS_PATH = "/trainstep/secrets"  # a connection's key file

OWN_SECRET = re.compile(r"[-a-z0-9]+-secret-[0-9a-f]{8}")  # the name of the Secret that a job owns
