// Carries "scroll to the saved position" across a navigation, which may be instant or a full page load.
const RESUME_KEY = "mlcalc-resume";

export function requestResume(page: string): void {
  try {
    sessionStorage.setItem(RESUME_KEY, page);
  } catch {
    // The link still leads to the start of the section.
  }
}

export function consumeResumeRequest(page: string): boolean {
  try {
    const requestedPage = sessionStorage.getItem(RESUME_KEY);
    sessionStorage.removeItem(RESUME_KEY);
    return requestedPage === page;
  } catch {
    return false;
  }
}
