// Sending the page's address, which in a room is its invite.

/**
 * Over plain HTTP a browser has neither its share sheet nor the clipboard's own interface.
 * @param {HTMLElement} button it says what became of the link
 */
export function shareLink(button) {
    const url = location.href;
    if (navigator.share) {
        navigator.share({ text: "Come and play cards:", url }).catch(() => {});
        return;
    }
    button.textContent = url;
    button.style.userSelect = "text";
    getSelection()?.selectAllChildren(button);
    if (document.execCommand("copy")) {
        button.textContent = "copied: paste it in your chat";
    }
}
