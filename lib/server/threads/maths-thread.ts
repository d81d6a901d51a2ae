import { sizingJob } from '../../services/sizing/sizing';
import { deskPriorJob } from '../../services/standings/desk-prior';
import { calculatorJob } from '../../services/workbench/calculator';
import { serveJobs } from './serve-jobs';

export default serveJobs([calculatorJob, deskPriorJob, sizingJob]);
