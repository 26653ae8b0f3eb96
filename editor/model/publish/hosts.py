"""The hosts that Publish gives steps for. The steps follow each host's own documentation."""

from typing import NamedTuple


class HostingService(NamedTuple):
    name: str
    link: str | None
    limits: str
    first_upload: tuple[str, ...]
    later_upload: tuple[str, ...]


OTHER_HOST_STEPS = (
    "Unzip the download.",
    "Upload the “assets” folder first, and then all the rest, over any old files.",
)
# Cloudflare Pages takes the zip as it is, and a phone cannot always choose a folder.
RECOMMENDED = "cloudflare"
HOSTS = {
    "cloudflare": HostingService(
        "Cloudflare Pages",
        "https://dash.cloudflare.com/",
        "Free, for up to 1,000 files. It takes the zip as it is.",
        (
            "Sign up or log in.",
            "Under Workers & Pages, press Create application.",
            "Pass over the tiles, and follow the small link at the bottom: Continue to Pages.",
            "Choose “Drag and drop your files”.",
            "Name it, add the zip, and deploy.",
            "Copy the address that ends in pages.dev.",
        ),
        ("Open your project, under Workers & Pages.", "Create a deployment, with your zip."),
    ),
    "netlify": HostingService(
        "Netlify",
        "https://app.netlify.com/",
        "Its free plan pauses your site, even during a promotion, once a month’s uploads and "
        "visits have used its credits. Use a paid plan, and a computer.",
        (
            "Unzip the download.",
            "Sign up or log in, and add a site by dropping the folder.",
            "Make the site public if it is not, and copy its address.",
        ),
        ("Unzip the download.", "Drop the folder on your site’s Deploys page."),
    ),
    "other": HostingService(
        "Another host", None, "Any web host will do.", OTHER_HOST_STEPS, OTHER_HOST_STEPS
    ),
}
