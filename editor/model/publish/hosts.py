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
        "Free, for up to 1,000 files. It takes the zip as it is, so a phone will do.",
        (
            "Sign up or log in.",
            "Under Workers & Pages, create a Pages project by uploading files.",
            "Name it, add the zip, and deploy.",
            "Copy the address that it shows.",
        ),
        ("Open your project, under Workers & Pages.", "Create a deployment, with your zip."),
    ),
    "netlify": HostingService(
        "Netlify",
        "https://app.netlify.com/",
        "Its free plan is reported to allow about 20 uploads a month. Use a computer.",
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
