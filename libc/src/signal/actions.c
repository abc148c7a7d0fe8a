// Signals that the program sends to itself. Delivery is synchronous: a handler runs inside the
// call that raises or unblocks its signal.
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "syscall.h"
#include "wait.h"

typedef uint64_t signal_bits;

#define BIT(number) ((signal_bits)1 << ((number) - 1))
#define UNCATCHABLE (BIT(SIGKILL) | BIT(SIGSTOP))
// Nobody could continue a stopped program, so the stop signals are among these.
#define IGNORED_BY_DEFAULT                                                                   \
  (BIT(SIGCHLD) | BIT(SIGCONT) | BIT(SIGURG) | BIT(SIGWINCH) | BIT(SIGSTOP) | BIT(SIGTSTP) | \
   BIT(SIGTTIN) | BIT(SIGTTOU))

struct action {
  void (*handler)(int);
  int flags;
  signal_bits mask;
};

static struct action actions[_NSIG];
static signal_bits blocked, pending;
unsigned __signals_handled;
double (*__wait_for_timer)(double duration);

static bool is_signal(int number) { return number > 0 && number < _NSIG; }

static signal_bits bits_of(const sigset_t* set) {
  signal_bits bits;
  memcpy(&bits, set, sizeof bits);
  return bits;
}

static void store_bits(sigset_t* set, signal_bits bits) {
  *set = (sigset_t){0};
  memcpy(set, &bits, sizeof bits);
}

static void describe(int number, siginfo_t* info) {
  *info = (siginfo_t){.si_signo = number, .si_code = SI_USER};
  info->si_pid = getpid();
  info->si_uid = getuid();
}

static void act_by_default(int number) {
  if (BIT(number) & IGNORED_BY_DEFAULT) return;
  if (number == SIGABRT) abort();
  blocked = ~(signal_bits)0;  // the flush may meet a broken pipe
  __kiln_flush();
  _Exit(128 + number);  // as a shell reports it
}

static void deliver(int number) {
  const struct action action = actions[number];
  if (action.handler == SIG_IGN) return;
  if (action.handler == SIG_DFL) return act_by_default(number);

  const signal_bits old = blocked;
  blocked |= action.mask | (action.flags & SA_NODEFER ? 0 : BIT(number));
  if (action.flags & SA_RESETHAND) actions[number] = (struct action){0};
  __signals_handled++;
  if (action.flags & SA_SIGINFO) {
    siginfo_t info;
    describe(number, &info);
    ucontext_t context = {0};
    store_bits(&context.uc_sigmask, old);
    const struct sigaction either = {.sa_handler = action.handler};
    either.sa_sigaction(number, &info, &context);
  } else {
    action.handler(number);
  }
  blocked = old;
}

// Removes the lowest of the pending signals in `wanted`; 0 if there is none.
static int take_pending(signal_bits wanted) {
  if (!(pending & wanted)) return 0;
  const int number = __builtin_ctzll(pending & wanted) + 1;
  pending &= ~BIT(number);
  return number;
}

// Set by raise, so that a program that only masks signals does not link their delivery.
static void (*deliver_hook)(int number);

static void deliver_pending(void) {
  for (int number; (number = take_pending(~blocked));) deliver_hook(number);
}

static void run_abort_handler(void) {
  if (actions[SIGABRT].handler != SIG_DFL) deliver(SIGABRT);
}

int raise(int number) {
  if (!number) return 0;
  if (!is_signal(number)) return __syscall_ret(-EINVAL);
  deliver_hook = deliver;
  pending |= BIT(number);
  deliver_pending();
  return 0;
}

int kill(pid_t pid, int number) {
  return !pid || abs(pid) == getpid() ? raise(number) : __syscall_ret(-ESRCH);
}

int pthread_kill(pthread_t thread, int number) {
  if (!pthread_equal(thread, pthread_self())) return ESRCH;
  return raise(number) ? EINVAL : 0;
}

int __sigaction(int number, const struct sigaction* restrict wanted,
                struct sigaction* restrict old) {
  if (!is_signal(number) || (wanted && BIT(number) & UNCATCHABLE)) return __syscall_ret(-EINVAL);
  const struct action previous = actions[number];
  if (wanted) {
    actions[number] = (struct action){wanted->sa_handler, wanted->sa_flags,
                                      bits_of(&wanted->sa_mask) & ~UNCATCHABLE};
    if (wanted->sa_handler == SIG_IGN) pending &= ~BIT(number);
    if (number == SIGABRT) __abort_hook = run_abort_handler;
  }
  if (old) {
    *old = (struct sigaction){.sa_handler = previous.handler, .sa_flags = previous.flags};
    store_bits(&old->sa_mask, previous.mask);
  }
  return 0;
}
weak_alias(__sigaction, sigaction);

int pthread_sigmask(int how, const sigset_t* restrict set, sigset_t* restrict old) {
  const signal_bits previous = blocked;
  if (set) {
    const signal_bits bits = bits_of(set) & ~UNCATCHABLE;
    if (how == SIG_BLOCK) {
      blocked |= bits;
    } else if (how == SIG_UNBLOCK) {
      blocked &= ~bits;
    } else if (how == SIG_SETMASK) {
      blocked = bits;
    } else {
      return EINVAL;
    }
  }
  if (old) store_bits(old, previous);
  deliver_pending();
  return 0;
}

bool __swap_signal_mask(const sigset_t* mask, sigset_t* old) {
  const unsigned handled = __signals_handled;
  pthread_sigmask(SIG_SETMASK, mask, old);
  return __signals_handled != handled;
}

int sigpending(sigset_t* set) {
  store_bits(set, pending);
  return 0;
}

int pause(void) { return __syscall_ret(__wait_for_signal(INFINITY)); }

int sigsuspend(const sigset_t* mask) {
  sigset_t old;
  const int result = __swap_signal_mask(mask, &old) ? -EINTR : __wait_for_signal(INFINITY);
  __swap_signal_mask(&old, NULL);
  return __syscall_ret(result);
}

int sigtimedwait(const sigset_t* restrict set, siginfo_t* restrict info,
                 const struct timespec* restrict timeout) {
  double duration = __timeout_milliseconds(timeout);
  if (duration < 0) return __syscall_ret(-EINVAL);
  const unsigned handled = __signals_handled;
  while (!(pending & bits_of(set)) && __wait_for_timer && duration > 0) {
    duration = __wait_for_timer(duration);
    if (__signals_handled != handled) return __syscall_ret(-EINTR);
  }
  const int number = take_pending(bits_of(set));
  if (!number) return __syscall_ret(__wait_out(duration) ? -EDEADLK : -EAGAIN);
  if (info) describe(number, info);
  return number;
}

// Handlers always run on the program's stack: the choice is only remembered.
int sigaltstack(const stack_t* restrict wanted, stack_t* restrict old) {
  static stack_t chosen = {.ss_flags = SS_DISABLE};
  if (wanted && !(wanted->ss_flags & SS_DISABLE) && wanted->ss_size < MINSIGSTKSZ) {
    return __syscall_ret(-ENOMEM);
  }
  if (old) *old = chosen;
  if (wanted) chosen = *wanted;
  return 0;
}
