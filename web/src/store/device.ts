export const isInWechat = /MicroMessenger/i.test(navigator.userAgent);
export const isPhone = /Mobi|Android/i.test(navigator.userAgent);
