/**
 * What `xvfb-run` takes before the command. Without `-noreset` the X server restarts whenever its last client leaves,
 * and turns away an app that is starting at that moment.
 */
export const virtualDisplay = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24 -noreset'];
