/** Runs `work`, and fails it with any error that is thrown outside a promise meanwhile, whoever's that is. */
export function withStrayErrors<T>(work: () => Promise<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    process.on("uncaughtException", reject);
    work()
      .then(resolve, reject)
      .finally(() => process.off("uncaughtException", reject));
  });
}
