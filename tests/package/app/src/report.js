/** Tells the test what the job gave or threw. It does so by leaving the page, which no security policy forbids. */
export async function report(job) {
  const violations = [];
  addEventListener('securitypolicyviolation', (event) => violations.push(event.blockedURI));
  const outcome = await job().then(
    (answers) => ({ answers, violations }),
    (error) => ({ error: String(error) }),
  );
  const listener = new URLSearchParams(location.search).get('listener');
  location.href = `${listener}/?${new URLSearchParams({ outcome: JSON.stringify(outcome) })}`;
}
