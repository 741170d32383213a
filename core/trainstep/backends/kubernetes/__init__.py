"""Jobs on a cluster, run by a training operator or by Kubernetes alone.

A `session.Session` is the one owner of all that lasts for a set of credentials: the `client`, what `discovery` has
learnt, the shared watches, and the threads that poll logs. Every step in the process that has those credentials uses
it, so a thousand waiters need a handful of connections. A `backend.KubernetesBackend` is only a session and a
namespace, and `observe` subscribes one job to the watches that concern it. `logins` keeps the client's
credentials fresh.
"""
