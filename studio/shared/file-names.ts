export const AUDIO_EXTENSION = /\.(wav|wave|bwf|rf64|flac|ogg|oga|opus|mp3|mp2|mod|xm|s3m|it)$/i;

/** Whether a file or a folder of this name is no part of a composer's work. */
export const isSkipped = (name: string) => name.startsWith('.') || name === 'node_modules';
