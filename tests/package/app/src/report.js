/** Logs what the job gave or threw, for the test to read. */
export async function report(job) {
  const violations = [];
  addEventListener('securitypolicyviolation', (event) => violations.push(event.blockedURI));
  const outcome = await job().then(
    (answers) => ({ answers, violations }),
    (error) => ({ error: String(error) }),
  );
  console.log(`outcome: ${JSON.stringify(outcome)}`);
}
